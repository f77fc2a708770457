<script lang="ts">
  import { largestRegion, type NumberBoard } from '@shared/families/numbering/board'
  import DigitPad from '../digits/DigitPad.svelte'
  import type { PaletteProps } from '../editor'
  import GenrePalette from '../regions/GenrePalette.svelte'

  const { puzzle, onkey }: PaletteProps<NumberBoard> = $props()
</script>

<GenrePalette {puzzle}>
  <DigitPad size={Math.max(largestRegion(puzzle.regions), 5)} {onkey} />
</GenrePalette>
