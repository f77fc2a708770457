<script lang="ts">
  import { ascending } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { regionCells } from '@shared/board/regions'
  import { rulesOf } from '@shared/kinds'
  import { hasNumbers, ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
  import { boardOf } from '@shared/regions/ruled-board'
  import { reads } from '@shared/regions/typed-rules'
  import DigitPad from '@renderer/families/digits/DigitPad.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import ColoursButton from '@renderer/families/regions/ColoursButton.svelte'
  import { clueTool, givenTool, marginTool } from './clue-tools'

  const { puzzle, toolId, onkey }: PaletteProps<RegionPuzzle> = $props()

  const paint = $derived(rulesOf(puzzle).paint?.(puzzle))
  const choices = $derived(ascending(regionCells(puzzle.regions).keys()))
  const typesClues = $derived(toolId === clueTool.id || toolId === marginTool.id)
  const typesGivens = $derived(
    toolId === givenTool.id || (hasNumbers(puzzle) && !reads(ruleSetOf(puzzle), 'clues')),
  )
</script>

{#if typesClues}
  <DigitPad from={0} size={9} {onkey} />
{:else if typesGivens}
  <DigitPad size={Math.max(boardOf(puzzle).largest(), 5)} {onkey} />
{:else}
  <span class="quiet">{plural(choices.length, 'region')}</span>
{/if}
{#if paint}<ColoursButton {puzzle} {paint} {choices} />{/if}
