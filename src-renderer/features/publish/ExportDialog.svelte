<script lang="ts">
  import { plural } from '@shared/base/words'
  import { stoppedIn } from '@shared/publish/preflight'
  import { TEXT_FORMATS } from '@shared/puzzles/format-names'
  import { doc } from '@renderer/document/document.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { choices, FORMS } from './choices.svelte'
  import ExportForm from './ExportForm.svelte'
  import { Exporting } from './exporting.svelte'
  import FlawList from './FlawList.svelte'
  import Preview from './Preview.svelte'
  import { PREVIEWS } from './previews'

  const { onclose }: { onclose(): void } = $props()

  const exporting = new Exporting()
  const { publication } = $derived(choices)
  const { flaws, refusal, progress, error } = $derived(exporting)
  const stopped = $derived(stoppedIn(flaws ?? []).size)
  const canOverride = $derived(stopped > 0 && (!!publication || stopped < exporting.puzzles.length))

  /** Consent is to one list of puzzles, for one purpose. */
  const question = $derived(`${choices.scope} ${publication ? 'unproved' : choices.format}`)
  let consent = $state('')
  const isCleared = $derived(stopped === 0 || (canOverride && consent === question))
  const isReady = $derived(flaws && !refusal && isCleared)
  let mainButton: HTMLButtonElement

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!isReady || progress) return
    mainButton.focus()
    if (await exporting.write()) onclose()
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

<Modal title="Export" width={960} {onclose}>
  <div class="layout" inert={!!progress}>
    <form id="export" class="stack scrolls" {onsubmit}>
      <Segmented
        label="Export as"
        options={Object.entries(FORMS) as [keyof typeof FORMS, string][]}
        bind:value={choices.form}
      />
      <Segmented
        label="Puzzles"
        options={[
          ['pack', `Whole pack (${doc.count})`],
          ['selection', `Selection (${doc.chosen.length})`],
        ]}
        bind:value={choices.scope}
      />
      <ExportForm />
    </form>
    <div class="stack">
      <section class="backdrop" aria-label="Preview">
        {#if refusal}
          <p class="quiet">{refusal}.</p>
        {:else if publication}
          {#key publication}<Preview preview={PREVIEWS[publication](exporting.edition)} />{/key}
        {:else}
          <textarea
            readonly
            wrap="off"
            aria-label="Start of the file"
            value={exporting.formatPreview?.sample ?? ''}></textarea>
        {/if}
      </section>
      {#if !refusal}<FlawList {exporting} {onvisit} />{/if}
    </div>
  </div>
  {#snippet footer()}
    {#if error}<p class="note grow" data-tone="bad" role="alert">{error}</p>{/if}
    {#if progress}
      <progress class="grow" aria-label="Export" value={progress.done} max={progress.total}
      ></progress>
      {#if progress.total}<span class="quiet">{progress.done} of {progress.total}</span>{/if}
    {:else if canOverride}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => consent === question, (isOn) => (consent = isOn ? question : '')}
        />
        {publication ? 'Export anyway' : `Leave out ${plural(stopped, 'puzzle')}`}
      </label>
    {/if}
    <!-- One button for both, so that the keyboard's focus stays on it. -->
    <button
      bind:this={mainButton}
      class={['button', !progress && 'primary']}
      form="export"
      disabled={!progress && !isReady}
      {onclick}
    >
      {progress ? 'Cancel' : `Export .${publication ?? TEXT_FORMATS[choices.format].extension}…`}
    </button>
  {/snippet}
</Modal>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / 292px minmax(0, 1fr);
    gap: 16px;
    height: clamp(360px, 100vh - 172px, 720px);
    margin-bottom: -8px;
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

  label {
    margin-right: 8px;
  }
</style>
