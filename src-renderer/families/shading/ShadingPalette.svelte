<script lang="ts">
  import type { RegionBoard } from '@shared/families/shading/genre'
  import type { Puzzle } from '@shared/kinds'
  import type { PaletteProps } from '../editor'
  import RegionPalette from '../regions/RegionPalette.svelte'

  const { puzzle }: PaletteProps<RegionBoard> = $props()
</script>

<RegionPalette puzzle={puzzle as Puzzle} regions={puzzle.regions} />
