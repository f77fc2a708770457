<script lang="ts">
  import { ImagePlus, Shuffle } from '@lucide/svelte'
  import { onDestroy } from 'svelte'
  import { messageOf } from '@shared/base/words'
  import { caveatOf, type Drawing } from '@shared/puzzles/picture'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import FileButton from '@renderer/ui/widgets/FileButton.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Searching from '../check/Searching.svelte'
  import { browser } from '../pack/browser.svelte'
  import { pictures, isPictureFile } from '../screenshot/pictures.svelte'

  import { PictureForm } from './picture-form.svelte'
  import PictureFields from './PictureFields.svelte'
  import PictureResults from './PictureResults.svelte'
  import SourcePicture from './SourcePicture.svelte'
  import { tracings } from './tracing.svelte'

  const { onclose }: { onclose(): void } = $props()

  const form = new PictureForm()
  const fitting = form.fitting.follow()

  let fault = $state<string>()

  const { drawing } = $derived(pictures)
  const { chosen, found } = $derived(form)
  const caveat = $derived.by(() => {
    if (!chosen?.fault || found.every((each) => each.fault)) return chosen && caveatOf(chosen)
    return `This one is not a good likeness: ${chosen.fault}`
  })

  async function take(files: Iterable<File> = []) {
    const file = [...files].find(isPictureFile)
    fault = undefined
    if (file) await pictures.showFile(file).catch((error) => (fault = messageOf(error)))
  }

  function add() {
    const title = drawing ? drawing.name.replace(/\.\w+$/, '') : form.word.trim().toUpperCase()
    // A title would give a hidden picture away.
    if (chosen)
      browser.insert([{ ...chosen.puzzle, ...(chosen.answer ? { memo: title } : { title }) }])
    view.tab = 'check'
    onclose()
  }

  async function trace(traced: Drawing) {
    const image = await createImageBitmap(new Blob([traced.bytes.slice()]))
    if (!doc.puzzle) browser.insert([form.blank])
    const { width, height } = gridOf(doc.selected)
    const { artwork } = traced
    const own = artwork.isPixelArt ? Math.max(artwork.width, artwork.height, 5) : Infinity
    tracings.lay(traced, image, Math.min(own, width, height))
    onclose()
  }

  onDestroy(() => (pictures.drawing = null))
</script>

<svelte:document onpaste={(event) => take(event.clipboardData?.files)} />

<Modal title="From a picture or word" width={850} {onclose}>
  <div class="columns">
    <div class="stack">
      {#if drawing}
        <SourcePicture {drawing} onremove={() => (pictures.drawing = null)} />
      {:else}
        <Input label="Word" maxlength={20} placeholder="A to Z and 0 to 9" bind:value={form.word} />
      {/if}
      <FileButton class="button" autofocus={drawing !== null} take={(file) => take([file])}>
        <ImagePlus size={15} /> Choose {drawing ? 'another' : 'a'} picture…
      </FileButton>
      {#if fault}<p class="note" data-tone="bad" role="alert">{fault}</p>{/if}
      <PictureFields {form} />
    </div>
    <div class="stack">
      <PictureResults {form} />
      <div class="outcome" aria-live="polite">
        {#if fitting.error}
          <p class="note" data-tone="caution">{fitting.error}</p>
        {:else if fitting.isWorking}
          <Searching text="Making unique boards…" searched={fitting.value?.searched} />
        {:else if caveat}
          <p class="note" data-tone="caution">
            {caveat}.{chosen?.fault ? ' Try a larger board, or drop a colour.' : ''}
          </p>
        {:else if chosen}
          <p class="note" data-tone="good">
            Proved unique, and a good likeness.{chosen.answer ? ' It is shown solved.' : ''}
          </p>
        {:else}
          <p class="quiet">Type a word, or drop or paste a flag, an icon or pixel art.</p>
        {/if}
      </div>
    </div>
  </div>
  {#snippet footer()}
    {#if drawing}
      <button
        class="button"
        title="Lays the picture under the board that is open"
        onclick={() => notices.guard(() => trace(drawing))}
      >
        Trace by hand
      </button>
    {/if}
    <span class="grow"></span>
    <button class="button" disabled={!chosen && !fitting.error} onclick={() => form.seed++}>
      <Shuffle size={15} /> Others
    </button>
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" disabled={!chosen} onclick={() => notices.guard(add)}>
      Add to pack
    </button>
  {/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 464px;
    align-items: start;
    gap: 20px;
  }

  .outcome {
    min-height: 52px;
  }
</style>
