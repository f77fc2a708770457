<script lang="ts">
  import { onDestroy } from 'svelte'
  import { plural } from '@shared/base/words'
  import { runsIn } from '@shared/lab/experiment'
  import type { LabExport } from '@shared/lab/results'
  import { request } from '@renderer/bridge'
  import { notices } from '@renderer/document/notices.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { lab } from './lab.svelte'
  import LabResults from './LabResults.svelte'
  import LabSetup from './LabSetup.svelte'

  const { onclose }: { onclose(): void } = $props()

  const EXPORTS: [LabExport, label: string, hint: string][] = [
    ['csv', 'Table CSV', 'The table on show'],
    ['runs', 'Runs CSV', 'A row for every run'],
    ['json', 'JSON', 'Every run, with the tables'],
    ['svg', 'Chart SVG', 'The chart on show'],
    ['png', 'Chart PNG', 'The chart on show'],
  ]

  let exported = $state<string | null>(null)

  async function save(format: LabExport) {
    const { results, pair } = lab
    if (results)
      exported = await request('exportResults', { results, format, pair, scale: lab.scale })
  }

  function start() {
    exported = null
    void notices.guard(() => lab.start())
  }

  onDestroy(() => lab.task.cancel())
</script>

<Modal title="Solver lab" width={1180} {onclose}>
  <div class="lab">
    <div class="stack">
      <LabSetup />
      <p class="quiet">
        {#if lab.progress}
          {lab.progress.done.toLocaleString('en')} of {plural(lab.progress.total, 'run')}
          <progress aria-label="Runs done" value={lab.progress.done} max={lab.progress.total}
          ></progress>
        {:else}
          {lab.obstacle ?? `${plural(runsIn(lab.plan), 'run')}, one at a time`}
        {/if}
      </p>
      <button
        class={['button', !lab.progress && 'primary']}
        disabled={!lab.progress && lab.obstacle !== null}
        onclick={() => (lab.progress ? lab.task.cancel() : start())}
      >
        {lab.progress ? 'Cancel' : 'Run'}
      </button>
    </div>
    {#if lab.results}
      <LabResults results={lab.results} />
    {:else}
      <div class="blank stack centred">
        <h3>{lab.progress ? 'Running…' : 'Race the engines'}</h3>
        <p class="quiet">
          Each engine proves the verdict of each puzzle. The lab checks that they agree, and charts
          their times by size.
        </p>
      </div>
    {/if}
  </div>
  {#snippet footer()}
    <span class="quiet clipped grow" aria-live="polite">{exported && `Exported ${exported}`}</span>
    <span class="quiet">Export</span>
    {#each EXPORTS as [format, label, hint] (format)}
      <button
        class="button"
        title={hint}
        disabled={!lab.results || lab.progress !== null}
        onclick={() => notices.guard(() => save(format))}
      >
        {label}
      </button>
    {/each}
  {/snippet}
</Modal>

<style>
  .lab {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr);
    gap: 20px;
    height: min(760px, 100vh - 164px);
  }

  .blank {
    gap: 4px;
    border-radius: 12px;
    background: var(--sunken);
    text-align: center;
  }

  .blank p {
    max-width: 340px;
  }

  progress {
    display: block;
    width: 100%;
  }
</style>
