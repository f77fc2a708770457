<script lang="ts">
  import { Shuffle } from '@lucide/svelte'
  import { freshSeed, Random } from '@shared/base/random'
  import { plural } from '@shared/base/words'
  import { BEND, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
  import { scrambled } from '@shared/kinds/pipes/shapes'
  import { doc } from '@renderer/document/document.svelte'
  import type { PaletteProps } from '@renderer/families/editor'

  const { puzzle }: PaletteProps<Pipes> = $props()

  const count = (tile: string) => puzzle.tiles.split(tile).length - 1
</script>

<span class="quiet">{plural(count(STRAIGHT), 'straight')}, {plural(count(BEND), 'bend')}</span>
<button class="button" onclick={() => doc.edit(scrambled(puzzle, new Random(freshSeed())))}>
  <Shuffle size={15} /> Scramble
</button>
