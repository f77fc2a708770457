<script lang="ts">
  import { starsOf, type Queens } from '@shared/kinds/queens/schema'
  import { doc } from '../../state/document.svelte'
  import RegionSwatches from '../../tools/RegionSwatches.svelte'
  import type { PaletteProps } from '../editor'

  const { puzzle }: PaletteProps<Queens> = $props()

  function setStars(stars: number) {
    const { stars: old, ...plain } = puzzle
    doc.edit(stars > 1 ? { ...plain, stars } : plain)
  }
</script>

<RegionSwatches regions={puzzle.regions} size={puzzle.size} />
<select aria-label="Stars" bind:value={() => starsOf(puzzle), setStars}>
  <option value={1}>1 queen</option>
  <option value={2}>2 stars</option>
  <option value={3}>3 stars</option>
</select>
