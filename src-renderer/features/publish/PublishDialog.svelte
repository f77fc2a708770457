<script lang="ts">
  import { plural } from '@shared/base/words'
  import { illustrationIn } from '@shared/publish/illustration'
  import { endingOf } from '@shared/publish/options'
  import { stoppedIn } from '@shared/publish/preflight'
  import { TEXT_FORMATS } from '@shared/puzzles/format-names'
  import { Query } from '@renderer/analysis/query.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { EXPORT_FORMS, PRINT_FORMS, exportChoices, printChoices } from './choices.svelte'
  import ExportForm from './ExportForm.svelte'
  import { Exporting } from './exporting.svelte'
  import FlawList from './FlawList.svelte'
  import Preview from './Preview.svelte'
  import { loadFace, loadPicture, PREVIEWS } from './previews'

  const { onclose }: { onclose(): void } = $props()

  const choices = view.dialog === 'print' ? printChoices : exportChoices

  const { publication } = $derived(choices)
  const exporting = new Exporting(choices)
  const title = choices.isForPrinter ? 'Print' : 'Export'
  const action = $derived.by(() => {
    if (choices.isForPrinter) return 'Print…'
    const part = publication && choices.options.part !== 'pages' ? `${choices.options.part} ` : ''
    return `Export ${part}.${publication ? endingOf(publication, choices.options) : TEXT_FORMATS[choices.format].extension}…`
  })
  const { flaws, refusal, progress, error } = $derived(exporting)
  const stopped = $derived(stoppedIn(flaws ?? []).size)
  const isStopped = $derived(flaws?.some(({ stops }) => stops) ?? false)
  const canOverride = $derived(isStopped && (!!publication || stopped < exporting.puzzles.length))

  /** Consent is to one list of puzzles, for one purpose. */
  const question = $derived(`${choices.scope} ${publication ? 'unproved' : choices.format}`)
  let consent = $state('')
  const isCleared = $derived(!isStopped || (canOverride && consent === question))
  const isReady = $derived(flaws && !refusal && isCleared && !exporting.needsUntil)

  /** What a pack keeps, made ready to draw. One that is damaged is left out. */
  const loaded = <S, T>(stored: () => S, load: (stored: S) => Promise<T>) =>
    new Query(stored, () => load(stored()), { pauseMs: 0, lingers: () => true }).follow()
  const picture = loaded(() => illustrationIn(choices.options).url, loadPicture)
  const font = loaded(() => choices.options.coverFont, loadFace)
  let mainButton: HTMLButtonElement

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!isReady || progress) return
    mainButton.focus()
    // A book's pages and its cover, or a sheet and its key, are made one after the other.
    const hasMore = choices.options.part !== 'pages'
    if (!(await exporting.write()) || hasMore) return
    if (choices.form === 'worksheet' && !choices.isForPrinter) choices.sheetPart = 'answers'
    else onclose()
  }

  function onclick(event: MouseEvent) {
    if (!progress) return
    event.preventDefault()
    exporting.writing.cancel()
  }

  function onvisit(place: number) {
    onclose()
    doc.select(place)
  }
</script>

<Modal {title} width={960} {onclose}>
  <div class="row choice" inert={!!progress}>
    <Segmented
      label="{title} as"
      options={choices.isForPrinter ? PRINT_FORMS : EXPORT_FORMS}
      bind:value={choices.form}
    />
    {#if choices.form !== 'board'}
      <Segmented
        label="Puzzles"
        options={{
          pack: `Whole pack (${doc.count})`,
          selection: `Selection (${doc.chosen.length})`,
        }}
        bind:value={choices.scope}
      />
    {/if}
  </div>
  <div class="layout" inert={!!progress}>
    <form id="export" class="stack scrolls" {onsubmit}>
      <ExportForm {exporting} />
    </form>
    <div class="stack">
      <section class="backdrop" aria-label="Preview">
        {#if refusal}
          <p class="quiet">{refusal}.</p>
        {:else if publication}
          {#key `${choices.form} ${choices.section}`}<Preview
              preview={PREVIEWS[publication](exporting.edition, {
                section: choices.section,
                picture: picture.shown,
                font: font.shown,
                hasGuides: choices.hasGuides,
              })}
            />{/key}
        {:else}
          <textarea
            readonly
            wrap="off"
            aria-label="Start of the file"
            value={exporting.formatPreview.value?.sample ?? ''}></textarea>
        {/if}
      </section>
      {#if !refusal}<FlawList {exporting} {onvisit} />{/if}
    </div>
  </div>
  {#snippet footer()}
    {#if error}<p class="note grow" data-tone="bad" role="alert">{error}</p>{/if}
    {#if progress}
      <progress class="grow" aria-label={title} value={progress.done} max={progress.total}
      ></progress>
      {#if progress.total}<span class="quiet">{progress.done} of {progress.total}</span>{/if}
    {:else if exporting.needsUntil}
      <p class="quiet">Choose how far ahead to include.</p>
    {:else if canOverride}
      <Checkbox
        label={publication ? `${title} anyway` : `Leave out ${plural(stopped, 'puzzle')}`}
        bind:checked={() => consent === question, (isOn) => (consent = isOn ? question : '')}
      />
    {/if}
    <!-- One button for both, so that the keyboard's focus stays on it. -->
    <button
      bind:this={mainButton}
      class={['button', !progress && 'primary']}
      form="export"
      disabled={!progress && !isReady}
      {onclick}
    >
      {progress ? 'Cancel' : action}
    </button>
  {/snippet}
</Modal>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / 292px minmax(0, 1fr);
    gap: 16px;
    height: clamp(340px, 100vh - 216px, 700px);
    margin-bottom: -8px;
  }

  .choice {
    justify-content: space-between;
  }

  .choice :global(.tab-list > button) {
    flex: none;
    padding-inline: 14px;
  }

  form {
    margin: -4px;
    padding: 4px;
  }

  .backdrop {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    border-radius: 10px;
    background: var(--backdrop);
  }

  .backdrop p {
    margin: auto;
    padding: 24px;
    text-align: center;
  }

  .backdrop textarea {
    flex: 1;
    padding: 12px;
    border: 0;
    background: none;
    font: 12px/1.4 monospace;
    resize: none;
    scrollbar-width: thin;
  }

  .note {
    padding-block: 5px;
  }
</style>
