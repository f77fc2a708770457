<script lang="ts">
  import { ImagePlus } from '@lucide/svelte'
  import { onDestroy } from 'svelte'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import { square } from '@shared/base/grid'
  import { range } from '@shared/base/lists'
  import { messageOf, plural } from '@shared/base/words'
  import { RULES } from '@shared/kinds'
  import { PICTURE_KINDS, type Drawing, type FittedPicture } from '@shared/puzzles/picture'
  import { blankPuzzle, gridOf } from '@shared/puzzles/puzzle'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import { view } from '@renderer/document/view.svelte'
  import BoardCanvas from '@renderer/ui/board/BoardCanvas.svelte'
  import { viewportOf } from '@renderer/ui/board/viewport'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { browser } from '../pack/browser.svelte'
  import { pictures } from '../screenshot/pictures.svelte'
  import { isPictureFile } from '../screenshot/queue.svelte'
  import { BOARD_SIZES, PictureForm } from './picture-form.svelte'
  import SourcePicture from './SourcePicture.svelte'
  import { tracings } from './tracing.svelte'

  const { onclose }: { onclose(): void } = $props()

  const PREVIEW_SIDE = 380

  const form = new PictureForm()
  const { fitting } = form
  fitting.follow()

  let chooser: HTMLInputElement
  let isFilledIn = $state(false)
  let fault = $state<string>()

  const { drawing } = $derived(pictures)
  const blank = $derived(blankPuzzle(form.kind, square(form.size)))
  const finished = $derived(isFilledIn ? fitting.value?.finished : undefined)
  const shown = $derived(finished ?? fitting.value?.draft ?? blank)
  const viewport = $derived.by(() => {
    const density = devicePixelRatio.current ?? 1
    const side = Math.round(PREVIEW_SIDE * density)
    return viewportOf(gridOf(shown), { zoom: 1 }, { width: side, height: side, density })
  })

  async function take(files?: FileList | null) {
    const file = [...(files ?? [])].find(isPictureFile)
    fault = undefined
    if (file) await pictures.showFile(file).catch((error) => (fault = messageOf(error)))
  }

  function add() {
    const title = drawing ? drawing.name.replace(/\.\w+$/, '') : form.word.trim().toUpperCase()
    browser.insert([{ ...shown, title }])
    view.tab = 'check'
    if (!finished) notices.tell('Added. Adjust it if you like, then Finish makes it unique.')
    onclose()
  }

  async function trace(traced: Drawing) {
    const image = await createImageBitmap(new Blob([traced.bytes.slice()]))
    if (!doc.puzzle) browser.insert([blank])
    const { width, height } = gridOf(doc.selected)
    tracings.lay(traced, image, Math.min(form.side, width, height))
    onclose()
  }

  const changesIn = ({ cuts, repainted }: FittedPicture) =>
    [
      cuts > 0 && `Large shapes were divided by ${plural(cuts, 'cut')}.`,
      repainted > 0 && `${plural(repainted, 'cell')} of fine detail had to change.`,
    ]
      .filter(Boolean)
      .join(' ')

  onDestroy(() => (pictures.drawing = null))
</script>

<svelte:document onpaste={(event) => take(event.clipboardData?.files)} />

<Modal title="From a picture or word" width={700} {onclose}>
  <div class="columns">
    <div class="stack">
      {#if drawing}
        <SourcePicture {drawing} onremove={() => (pictures.drawing = null)} />
      {:else}
        <label class="field">
          <span>Word</span>
          <input maxlength="20" placeholder="A to Z and 0 to 9" bind:value={form.word} />
        </label>
      {/if}
      <button class="button" onclick={() => chooser.click()}>
        <ImagePlus size={15} /> Choose {drawing ? 'another' : 'a'} picture…
      </button>
      <input
        type="file"
        accept="image/png,image/jpeg"
        hidden
        bind:this={chooser}
        onchange={() => take(chooser.files).then(() => (chooser.value = ''))}
      />
      <div class="fields">
        <label class="field">
          <span>Kind</span>
          <select bind:value={form.kind}>
            {#each PICTURE_KINDS as kind (kind)}<option value={kind}>
                {RULES[kind].label}
              </option>{/each}
          </select>
        </label>
        <label class="field">
          <span>Board size</span>
          <!-- svelte-ignore a11y_autofocus -->
          <select autofocus={drawing !== null} bind:value={form.size}>
            {#each BOARD_SIZES as size (size)}<option value={size}>{size} × {size}</option>{/each}
          </select>
        </label>
        {#if drawing}
          <label class="field">
            <span>Picture size</span>
            <select bind:value={() => form.side, (side) => (form.wantedSide = side)}>
              {#each range(form.size - 1, 2) as side (side)}<option value={side}>
                  {side} cells
                </option>{/each}
            </select>
          </label>
          <label class="field">
            <span>Colours</span>
            <select bind:value={form.colours}>
              {#each range(form.mostColours, 1) as count (count)}<option value={count}>
                  {count}
                </option>{/each}
            </select>
          </label>
        {/if}
      </div>
      <label class="row">
        <input type="checkbox" bind:checked={isFilledIn} /> Fill in the rest now
      </label>
      <div aria-live="polite">
        {#if fault ?? fitting.error}
          <p class="note" data-tone="caution">{fault ?? fitting.error}</p>
        {:else if fitting.isWorking}
          <p class="quiet">Looking for a way to make it unique…</p>
        {:else if fitting.value?.finished}
          <p class="note" data-tone="good">
            A unique board was found round these shapes. {changesIn(fitting.value)}
          </p>
        {:else if fitting.value}
          <p class="note" data-tone="caution">
            No unique board was found round these shapes. Try a larger board{drawing
              ? ', a smaller picture or fewer colours'
              : ''}.
          </p>
        {:else}
          <p class="quiet">Type a word, or drop or paste an icon or pixel art.</p>
        {/if}
      </div>
    </div>
    <div
      class="preview"
      style:width="{PREVIEW_SIDE}px"
      role="img"
      aria-label="The board that will be added"
    >
      <BoardCanvas puzzle={shown} {viewport} boardStyle={view.boardStyle} overlays={[]} />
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
    <button class="button" onclick={onclose}>Cancel</button>
    <button
      class="button primary"
      disabled={!fitting.value || fitting.isWorking}
      onclick={() => notices.guard(add)}
    >
      Add to pack
    </button>
  {/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 20px;
  }

  .preview {
    position: relative;
    aspect-ratio: 1;
  }
</style>
