<script lang="ts">
  import { starsOf, type Queens } from '@shared/kinds/queens/schema'
  import { doc } from '../../state/document.svelte'
  import RegionSwatches from '../../tools/RegionSwatches.svelte'
  import StarsPicker from '../../tools/StarsPicker.svelte'
  import type { PaletteProps } from '../editor'

  const { puzzle }: PaletteProps<Queens> = $props()

  function setStars(stars: number) {
    const { stars: old, ...plain } = puzzle
    doc.edit(stars > 1 ? { ...plain, stars } : plain)
  }
</script>

<RegionSwatches regions={puzzle.regions} size={puzzle.size} />
<StarsPicker bind:stars={() => starsOf(puzzle), setStars} />
