<script lang="ts">
  import type { RegionBoard } from '@shared/families/shading/genre'
  import type { PaletteProps } from '../editor'
  import RegionSwatches from '../regions/RegionSwatches.svelte'

  const { puzzle }: PaletteProps<RegionBoard> = $props()
</script>

<RegionSwatches regions={puzzle.regions} />
