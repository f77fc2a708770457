<script lang="ts">
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { ascending, distinct, range } from '@shared/lists'
  import { gridOf, resized } from '@shared/puzzle'
  import { doc } from '../state/document.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const { min, max, square } = $derived(rulesOf(puzzle).sizes)
  const grid = $derived(gridOf(puzzle))

  /** A run of resizes starts from one drawing, so shrinking and growing again loses nothing. */
  let run: { original: Puzzle; latest: Puzzle } | undefined

  function resize(side: 'width' | 'height', length: number) {
    const original = run?.latest === puzzle ? run.original : puzzle
    const wanted = square ? { width: length, height: length } : { ...grid, [side]: length }
    run = { original, latest: resized(original, wanted) }
    doc.edit(run.latest)
  }
</script>

{#snippet picker(side: 'width' | 'height', label: string)}
  <select aria-label={label} bind:value={() => grid[side], (length) => resize(side, length)}>
    {#each ascending(distinct([grid[side], ...range(max - min + 1, min)])) as length (length)}
      <option value={length}>{square ? `${length} × ${length}` : length}</option>
    {/each}
  </select>
{/snippet}

{#if square}
  {@render picker('width', 'Board size')}
{:else}
  {@render picker('width', 'Board width')} × {@render picker('height', 'Board height')}
{/if}
