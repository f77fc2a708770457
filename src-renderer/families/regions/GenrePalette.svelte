<script lang="ts">
  import type { Snippet } from 'svelte'
  import { ascending } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { regionCells } from '@shared/board/regions'
  import type { RegionBoard } from '@shared/families/regions/genre'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import ColoursButton from './ColoursButton.svelte'

  const { puzzle: board, children }: { puzzle: RegionBoard; children?: Snippet } = $props()

  const puzzle = $derived(board as Puzzle)
  const paint = $derived(rulesOf(puzzle).paint?.(puzzle))
  const choices = $derived(ascending(regionCells(board.regions).keys()))
</script>

{#if children}{@render children()}{:else}<span class="quiet">
    {plural(choices.length, 'region')}
  </span>{/if}
{#if paint}<ColoursButton {puzzle} {paint} {choices} />{/if}
