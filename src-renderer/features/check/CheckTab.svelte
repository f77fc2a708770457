<script lang="ts">
  import { CircleMinus, TrendingDown, TrendingUp } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import type { Direction } from '@shared/puzzles/advice'
  import { live } from '@renderer/analysis/live.svelte'
  import { editorOf } from '@renderer/kinds'
  import GradeSummary from '../logic/GradeSummary.svelte'
  import DemandFields from '../generate/DemandFields.svelte'
  import { coauthor } from './coauthor.svelte'
  import FindingList from './FindingList.svelte'
  import Findings from './Findings.svelte'
  import Finish from './Finish.svelte'
  import { finishing } from './finishing.svelte'
  import Flaw from './Flaw.svelte'
  import MarksSwitch from './MarksSwitch.svelte'
  import { byLevel, smallAndTidy } from './ranking'
  import Solutions from './Solutions.svelte'
  import Suggestions from './Suggestions.svelte'
  import { paintedRegions } from './tools'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const editor = $derived(editorOf(puzzle))
  const isDraft = $derived(live.problems.length > 0)

  const tuning = (direction: Direction) => ({
    'aria-pressed': coauthor.direction === direction,
    onclick: () => (coauthor.direction = coauthor.direction === direction ? null : direction),
  })
</script>

<Solutions {puzzle} />
<!-- What follows the verdict comes and goes with every stroke, so it sits below what does not. -->
<Findings {puzzle} />
{#if editor.AdviceOptions}<editor.AdviceOptions {puzzle} />{/if}
{#if isDraft || editor.hasRoom?.(puzzle, live.judgement?.verdict) || finishing.results.length > 0}
  <Finish kind={puzzle.kind} hasRegions={paintedRegions(puzzle) !== undefined} />
{/if}
<Flaw {puzzle} />
{#if coauthor.repairs.hasStarted}
  <section class="stack" aria-label="Mend it">
    <h3>Mend it</h3>
    <MarksSwitch
      label="Mark where one stroke mends it"
      preference="showsStrokes"
      marks={coauthor.strokes}
    />
    <Suggestions label="Repairs" advice={coauthor.repairs} rank={smallAndTidy} />
  </section>
{:else if live.judgement?.verdict === 'unique' && !isDraft}
  <section class="stack" aria-label="Tune it">
    <h3>Tune it</h3>
    <GradeSummary />
    <div class="row">
      <button class="button grow" {...tuning('easier')}><TrendingDown size={15} /> Easier</button>
      <button class="button grow" {...tuning('harder')}><TrendingUp size={15} /> Harder</button>
    </div>
    <DemandFields kind={puzzle.kind} bind:demands={coauthor.demands} />
    {#if editor.hasGivenClues || editor.hasClues}
      <MarksSwitch
        label="Mark redundant clues"
        preference="showsRedundant"
        marks={coauthor.redundant}
      />
      {#if coauthor.redundant.value?.clues}<FindingList
          findings={coauthor.redundant.value.clues}
          icon={CircleMinus}
        />{/if}
    {/if}
    <Suggestions label="Edits" advice={coauthor.tunings} rank={byLevel} />
  </section>
{/if}

<style>
  section {
    gap: 6px;
  }
</style>
