<script lang="ts">
  import { withDesign } from '@shared/board/design'
  import { starsOf, type Queens } from '@shared/kinds/queens/schema'
  import { doc } from '@renderer/document/document.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import RegionPalette from '@renderer/families/regions/RegionPalette.svelte'
  import { STAR_COUNTS } from '@renderer/ui/widgets/options'
  import Select from '@renderer/ui/widgets/Select.svelte'

  const { puzzle }: PaletteProps<Queens> = $props()

  const setStars = (stars: number) => doc.edit(withDesign(puzzle, 'stars', stars > 1 && stars))
</script>

<RegionPalette {puzzle} regions={puzzle.regions} wanted={puzzle.size}>
  <Select aria-label="Stars" options={STAR_COUNTS} bind:value={() => starsOf(puzzle), setStars} />
</RegionPalette>
