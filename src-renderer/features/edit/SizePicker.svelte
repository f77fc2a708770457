<script lang="ts" module>
  let anchor = $state<Anchor>('centre')
</script>

<script lang="ts">
  import { ascending, distinct, range } from '@shared/base/lists'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { squareSizes } from '@renderer/ui/widgets/options'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import AnchorPicker from './AnchorPicker.svelte'
  import { resizedEntry, type Anchor } from './resizing'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const { min, max, square } = $derived(rulesOf(puzzle).sizes)
  const grid = $derived(gridOf(puzzle))

  function resize(side: 'width' | 'height', length: number) {
    const wanted = square ? { width: length, height: length } : { ...grid, [side]: length }
    if (doc.entry) doc.edit(resizedEntry(doc.entry, wanted, anchor))
  }
</script>

{#snippet picker(side: 'width' | 'height', label: string)}
  {const sizes = $derived(ascending(distinct([grid[side], ...range(max - min + 1, min)])))}
  <Select
    aria-label={label}
    options={square ? squareSizes(sizes) : sizes}
    bind:value={() => grid[side], (length) => resize(side, length)}
  />
{/snippet}

{#if square}
  {@render picker('width', 'Board size')}
{:else}
  {@render picker('width', 'Board width')} × {@render picker('height', 'Board height')}
{/if}
<AnchorPicker bind:anchor />
