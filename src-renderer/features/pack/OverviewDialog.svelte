<script lang="ts">
  import { sum } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { DIFFICULTIES } from '@shared/puzzles/logic'
  import { VERDICTS } from '@shared/puzzles/verdict'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { earlier } from '@renderer/analysis/earlier.svelte'
  import { run } from '@renderer/ui/commands'
  import Chart from '@renderer/ui/widgets/Chart.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { VERDICT_LOOKS } from '@renderer/ui/widgets/verdict-looks'
  import { browser } from './browser.svelte'
  import { drawSpread, spreadOf } from './spread-chart'

  const { onclose }: { onclose(): void } = $props()

  const spread = $derived(spreadOf(browser.items()))
  const summary = $derived(
    DIFFICULTIES.map((level, i) => `${sum(spread.map(({ counts }) => counts[i]))} ${level}`).join(
      ', ',
    ),
  )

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
      {const count = $derived(appraisals.all.filter((facts) => facts?.verdict === verdict).length)}
      <button
        class="note grow toned"
        data-tone={count > 0 ? look.tone : 'plain'}
        onclick={() => show({ verdict })}
      >
        <strong>{count.toLocaleString('en')}</strong>
        <span class="row"><look.icon size={13} /> {look.label}</span>
      </button>
    {/each}
  </div>
  <div style:height="280px">
    <Chart
      label="Spread of difficulty: {summary}"
      draw={(canvas, theme) => drawSpread(canvas, spread, theme)}
    />
  </div>
  {#snippet footer()}
    <p class="grow quiet">
      {#if appraisals.isWorking}Still grading…
      {:else if appraisals.duplicates.size > 0}{plural(appraisals.duplicates.size, 'duplicate')}
      {:else if earlier.repeats.size > 0}{plural(earlier.repeats.size, 'repeat')} of earlier packs
      {:else}No duplicates, even turned or mirrored{/if}
    </p>
    {#if appraisals.duplicates.size + earlier.repeats.size > 0}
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
    text-align: left;
  }

  strong {
    font-size: 20px;
  }
</style>
