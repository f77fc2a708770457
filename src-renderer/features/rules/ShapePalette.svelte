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
  import PopoverButton from '@renderer/ui/widgets/PopoverButton.svelte'
  import { readFile } from '../screenshot/pictures.svelte'
  import StampIcon from '../stamps/StampIcon.svelte'
  import { cutTo } from './outlining'
  import { withOutline } from './shape'

  const { puzzle }: PaletteProps<Puzzle> = $props()

  let isOpen = $state(false)
  let chooser: HTMLInputElement

  async function cutRound(shape: Bitmap) {
    isOpen = false
    const { entry } = doc
    const cut = await cutTo(doc.selected, shape)
    if (doc.entry !== entry) return
    doc.edit(cut.puzzle)
    if (cut.note) notices.tell(cut.note)
  }

  async function takePicture() {
    const [[file], id] = [chooser.files ?? [], doc.entry?.id]
    const artwork =
      file &&
      (await readFile(file, (bytes) => runJob('readArtwork', bytes)).finally(
        () => (chooser.value = ''),
      ))
    if (artwork && doc.entry?.id === id) await cutRound(silhouetteOf(artwork))
  }
</script>

<PopoverButton bind:open={isOpen} title="Outlines">
  {#snippet face()}Outline of a stamp<ChevronUp size={14} />{/snippet}
  <Toolbar.Root class="outlines" aria-label="Outlines">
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
<button class="button" onclick={() => chooser.click()}>
  <ImagePlus size={15} /> Of a picture…
</button>
<input
  type="file"
  accept="image/png,image/jpeg"
  hidden
  bind:this={chooser}
  onchange={() => notices.guard(takePicture)}
/>
<button
  class="button"
  disabled={holesOf(puzzle).length === 0}
  onclick={() => doc.edit(withOutline(puzzle, []))}
>
  No holes
</button>

<style>
  :global(.outlines) {
    display: grid;
    grid-template-columns: repeat(11, auto);
    gap: 2px;
  }

  :global(.outlines .icon-button) {
    width: 34px;
    height: 34px;
    color: var(--text);
  }
</style>
