<script lang="ts">
  import { ChevronUp, ImagePlus } from '@lucide/svelte'
  import { Toolbar } from 'bits-ui'
  import { capitalized } from '@shared/base/words'
  import type { Puzzle } from '@shared/kinds'
  import { holesOf } from '@shared/puzzles/puzzle'
  import type { Bitmap } from '@shared/stamps/bitmap'
  import { CHARACTERS } from '@shared/stamps/letters'
  import { silhouetteOf } from '@shared/stamps/outline'
  import { SHAPE_NAMES, stampOf } from '@shared/stamps/shapes'
  import { runJob } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import type { PaletteProps } from '@renderer/families/editor'
  import FileButton from '@renderer/ui/widgets/FileButton.svelte'
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import { readFile } from '../screenshot/pictures.svelte'
  import StampIcon from '../stamps/StampIcon.svelte'
  import { cutTo } from './outlining'
  import { withOutline } from './shape'

  const { puzzle }: PaletteProps<Puzzle> = $props()

  let isOpen = $state(false)

  async function cutRound(shape: Bitmap) {
    isOpen = false
    const { entry } = doc
    const cut = await cutTo(doc.selected, shape)
    if (doc.entry !== entry) return
    doc.edit(cut.puzzle)
    if (cut.note) notices.tell(cut.note)
  }

  async function takePicture(file: File) {
    const id = doc.entry?.id
    const artwork = await readFile(file, (bytes) => runJob('readArtwork', bytes))
    if (doc.entry?.id === id) await cutRound(silhouetteOf(artwork))
  }
</script>

<PopoverButton bind:open={isOpen} title="Outlines">
  {#snippet face()}Outline of a stamp<ChevronUp size={14} />{/snippet}
  <Toolbar.Root class="stamps" aria-label="Outlines">
    {#each [...SHAPE_NAMES, ...CHARACTERS] as name (name)}
      <Toolbar.Button
        class="icon-button"
        aria-label={capitalized(name)}
        title={capitalized(name)}
        onclick={() => notices.guard(() => cutRound(stampOf(name, 14)))}
      >
        <StampIcon stamp={stampOf(name, 7)} />
      </Toolbar.Button>
    {/each}
  </Toolbar.Root>
</PopoverButton>
<FileButton class="button" take={(file) => notices.guard(() => takePicture(file))}>
  <ImagePlus size={15} /> Of a picture…
</FileButton>
<button
  class="button"
  disabled={holesOf(puzzle).length === 0}
  onclick={() => doc.edit(withOutline(puzzle, []))}
>
  No holes
</button>
