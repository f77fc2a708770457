<script lang="ts">
  import { ascending } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { regionCells } from '@shared/board/regions'
  import { rulesOf } from '@shared/kinds'
  import { hasNumbers, ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
  import { boardOf } from '@shared/regions/ruled-board'
  import { countsRegions, reads, regionsNeededBy } from '@shared/regions/typed-rules'
  import ConstraintPalette from '@renderer/constraints/ConstraintPalette.svelte'
  import { CONSTRAINT_TOOL } from '@renderer/constraints/tools'
  import DigitPad from '@renderer/families/digits/DigitPad.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import ColoursButton from '@renderer/families/regions/ColoursButton.svelte'
  import RegionPalette from '@renderer/families/regions/RegionPalette.svelte'
  import { clueTool, givenTool, marginTool } from './clue-tools'
  import { FITTING } from './edits'

  const { puzzle, toolId, onkey }: PaletteProps<RegionPuzzle> = $props()

  const paint = $derived(rulesOf(puzzle).paint?.(puzzle))
  const choices = $derived(ascending(regionCells(puzzle.regions).keys()))
  const typesClues = $derived(toolId === clueTool.id || toolId === marginTool.id)
  const typesGivens = $derived(
    toolId === givenTool.id || (hasNumbers(puzzle) && !reads(ruleSetOf(puzzle), 'clues')),
  )
</script>

{#if toolId === CONSTRAINT_TOOL}
  <ConstraintPalette {puzzle} offered={FITTING} />
{:else if !typesClues && countsRegions(ruleSetOf(puzzle))}
  <RegionPalette {puzzle} regions={puzzle.regions} wanted={regionsNeededBy(puzzle)} />
{:else}
  {#if typesClues}
    <DigitPad from={0} size={9} {onkey} />
  {:else if typesGivens}
    <DigitPad size={Math.max(boardOf(puzzle).largest(), 5)} {onkey} />
  {:else}
    <span class="quiet">{plural(choices.length, 'region')}</span>
  {/if}
  {#if paint}<ColoursButton {puzzle} {paint} {choices} />{/if}
{/if}
