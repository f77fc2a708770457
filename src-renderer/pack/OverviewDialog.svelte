<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { DARK_CHART, LIGHT_CHART } from '@shared/lab/chart-parts'
  import { sum } from '@shared/lists'
  import { DIFFICULTIES } from '@shared/logic'
  import { VERDICTS } from '@shared/verdict'
  import { plural } from '@shared/words'
  import { VERDICT_LOOKS } from '../panels/verdict-looks'
  import { run } from '../state/commands'
  import { survey } from '../state/survey.svelte'
  import Modal from '../widgets/Modal.svelte'
  import { browser } from './browser.svelte'
  import { drawSpread, spreadOf } from './spread-chart'

  const { onclose }: { onclose(): void } = $props()

  const dark = new MediaQuery('prefers-color-scheme: dark')
  const spread = $derived(spreadOf(browser.items()))
  const summary = $derived(
    DIFFICULTIES.map((level, i) => `${sum(spread.map(({ counts }) => counts[i]))} ${level}`).join(
      ', ',
    ),
  )

  function paint(canvas: HTMLCanvasElement) {
    const chart = drawSpread(canvas, spread, dark.current ? DARK_CHART : LIGHT_CHART)
    return () => chart.destroy()
  }

  function show(filter: Partial<typeof browser.filter>) {
    browser.showAll()
    Object.assign(browser.filter, filter)
    onclose()
  }
</script>

<Modal title="Pack overview" width={620} {onclose}>
  <div class="row">
    {#each VERDICTS as verdict (verdict)}
      {const look = VERDICT_LOOKS[verdict]}
      {const count = $derived(survey.all.filter((facts) => facts?.verdict === verdict).length)}
      <button
        class="note grow"
        data-tone={count > 0 ? look.tone : 'plain'}
        onclick={() => show({ verdict })}
      >
        <strong>{count.toLocaleString('en')}</strong>
        <span class="row"><look.icon size={13} /> {look.label}</span>
      </button>
    {/each}
  </div>
  <div class="chart" role="img" aria-label="Spread of difficulty: {summary}">
    <canvas {@attach paint}></canvas>
  </div>
  {#snippet footer()}
    <p class="grow quiet">
      {#if survey.isWorking}Still grading…
      {:else if survey.duplicates.size > 0}{plural(survey.duplicates.size, 'duplicate')}
      {:else}No duplicates, even turned or mirrored{/if}
    </p>
    {#if survey.duplicates.size > 0}
      <button class="button" onclick={() => show({ duplicates: true })}>Show duplicates</button>
      <button class="button" onclick={() => run('removeDuplicates')}>Remove them</button>
    {/if}
    <button class="button primary" onclick={() => (run('arrangeRamp'), onclose())}>
      Arrange in a ramp
    </button>
  {/snippet}
</Modal>

<style>
  .note {
    color: var(--tone);
    text-align: left;
  }

  strong {
    font-size: 20px;
  }

  .chart {
    position: relative;
    height: 280px;
  }
</style>
