<script lang="ts">
  import { CircleMinus, TrendingDown, TrendingUp } from '@lucide/svelte'
  import type { Puzzle } from '@shared/kinds'
  import type { Direction } from '@shared/puzzles/advice'
  import { live } from '@renderer/analysis/live.svelte'
  import { usableTechniques } from '@renderer/analysis/techniques'
  import { editorOf } from '@renderer/kinds'
  import GradeSummary from '../logic/GradeSummary.svelte'
  import DemandFields from '../generate/DemandFields.svelte'
  import { coauthor } from './coauthor.svelte'
  import Findings from './Findings.svelte'
  import Finish from './Finish.svelte'
  import { finishing } from './finishing.svelte'
  import Flaw from './Flaw.svelte'
  import MarksSwitch from './MarksSwitch.svelte'
  import Solutions from './Solutions.svelte'
  import { spotlights } from './spotlight'
  import Suggestions from './Suggestions.svelte'
  import { paintedRegions } from './tools'

  const { puzzle }: { puzzle: Puzzle } = $props()

  const editor = $derived(editorOf(puzzle))
  const redundant = $derived(coauthor.redundant.value?.clues ?? [])
  const isDraft = $derived(live.problems.length > 0)

  const tuning = (direction: Direction) => ({
    'aria-pressed': coauthor.direction === direction,
    onclick: () => (coauthor.direction = direction),
  })
</script>

<Solutions {puzzle} />
<!-- What follows the verdict comes and goes with every stroke, so it sits below what does not. -->
<Findings {puzzle} />
{#if editor.AdviceOptions}<editor.AdviceOptions {puzzle} />{/if}
{#if isDraft || editor.hasRoom?.(puzzle, live.judgement?.verdict) || finishing.results.length > 0}
  <Finish hasRegions={paintedRegions(puzzle) !== undefined} />
{/if}
<Flaw {puzzle} />
{#if coauthor.mayStray}
  <section class="stack tight" aria-label="Start here">
    <h3>Start here</h3>
    {#if coauthor.repairs.value?.suggestions[0]?.cells.length === 0}
      <p class="quiet">The solve path obeys your marks.</p>
    {:else}
      {#if coauthor.repairs.value}<p class="quiet">
          The solve path does not obey your marks yet.
        </p>{/if}
      <Suggestions label="Edits that obey the marks" advice={coauthor.repairs} />
    {/if}
  </section>
{/if}

{#if coauthor.repairs.hasStarted && !coauthor.mayStray}
  <section class="stack tight" aria-label="Mend it">
    <h3>Mend it</h3>
    <MarksSwitch
      label="Mark where one stroke mends it"
      preference="showsStrokes"
      marks={coauthor.strokes}
    />
    <Suggestions label="Repairs" advice={coauthor.repairs} />
  </section>
{:else if live.judgement?.verdict === 'unique' && !isDraft}
  <section class="stack tight" aria-label="Tune it">
    <h3>Tune it</h3>
    <GradeSummary />
    <div class="row">
      <button class="button grow" {...tuning('easier')}><TrendingDown size={15} /> Easier</button>
      <button class="button grow" {...tuning('harder')}><TrendingUp size={15} /> Harder</button>
    </div>
    <DemandFields subject={live.key} usable={usableTechniques} bind:demands={coauthor.demands} />
    {#if editor.hasGivenClues || editor.hasClues}
      <MarksSwitch
        label="Mark redundant clues"
        preference="showsRedundant"
        marks={coauthor.redundant}
      />
      {#if redundant.length > 0}
        <!-- Without one of them the others may be needed, so they go one at a time. -->
        <ul class="flush scrolls" aria-label="Redundant clues">
          {#each redundant as clue, i (i)}
            <li>
              <button
                class="list-button"
                {...spotlights(clue.cells)}
                onclick={() => coauthor.choose(clue)}
              >
                <CircleMinus size={15} /> Remove {clue.text}
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    {/if}
    <Suggestions label="Edits" advice={coauthor.tunings} isByLevel />
  </section>
{/if}

<style>
  ul {
    flex: none;
    max-height: 320px;
  }
</style>
