<script lang="ts">
  import { drawChart } from '@shared/lab/chart'
  import { usualScale } from '@shared/lab/difference-chart'
  import { SCALES } from '@shared/lab/figures'
  import { disagreementsIn, type Results } from '@shared/lab/results'
  import { describeAgreement, differenceTable, failuresIn, summaryTable } from '@shared/lab/tables'
  import Chart from '@renderer/ui/widgets/Chart.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import Agreement from './Agreement.svelte'
  import { lab } from './lab.svelte'
  import LabTable from './LabTable.svelte'

  const { results }: { results: Results } = $props()

  const scale = $derived(lab.scale ?? (lab.pair && usualScale(results, lab.pair)))
  const table = $derived(
    lab.pair ? differenceTable(results, lab.pair, scale) : summaryTable(results),
  )
  const preface = $derived(results.complete || lab.progress ? '' : 'Cancelled part-way. ')
</script>

<section class="stack scrolls" aria-label="Results">
  {#if results.engines.length > 1}
    <div class="row">
      <Segmented
        label="Show"
        options={{ times: 'Times', difference: 'Difference' }}
        bind:value={lab.showing}
      />
      {#if lab.pair}
        <Select
          aria-label="Scale"
          options={SCALES}
          bind:value={() => scale, (chosen) => (lab.scale = chosen)}
        />
      {/if}
      <span class="grow"></span>
      {#each lab.pair ?? [] as engine, side (side)}
        {#if side > 0}<span class="quiet">against</span>{/if}
        <select
          aria-label={side > 0 ? 'Baseline engine' : 'Compared engine'}
          bind:value={() => engine, (picked) => lab.pick(side, picked)}
        >
          {#each results.engines as name (name)}<option>{name}</option>{/each}
        </select>
      {/each}
    </div>
  {/if}
  <Agreement text={preface + describeAgreement(results)} disagreements={disagreementsIn(results)} />
  {#each failuresIn(results) as failure (failure)}
    <p class="failure clipped" title={failure}>{failure}</p>
  {/each}
  <Chart
    label="Chart: {table.title}"
    draw={(canvas, theme) => drawChart(canvas, results, { pair: lab.pair, scale }, theme)}
  />
  <LabTable {table} />
</section>

<style>
  .failure {
    flex: none;
    color: var(--caution);
  }

  section :global(.chart) {
    flex: 2 1 0;
    min-height: 340px;
  }
</style>
