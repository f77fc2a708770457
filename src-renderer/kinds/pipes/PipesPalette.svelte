<script lang="ts">
  import { Shuffle } from '@lucide/svelte'
  import { BEND, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
  import { scrambled } from '@shared/kinds/pipes/shapes'
  import { freshSeed, Random } from '@shared/random'
  import { plural } from '@shared/words'
  import { doc } from '../../state/document.svelte'
  import type { PaletteProps } from '../editor'

  const { puzzle }: PaletteProps<Pipes> = $props()

  const count = (tile: string) => puzzle.tiles.split(tile).length - 1
</script>

<span class="quiet">{plural(count(STRAIGHT), 'straight')}, {plural(count(BEND), 'bend')}</span>
<button class="button" onclick={() => doc.edit(scrambled(puzzle, new Random(freshSeed())))}>
  <Shuffle size={15} /> Scramble
</button>
