<script lang="ts">
  import { ChevronLeft, ChevronRight } from '@lucide/svelte'
  import { groupBy } from '@shared/base/lists'
  import { hardestStep } from '@shared/puzzles/logic'
  import { live } from '@renderer/analysis/live.svelte'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import StepCard from './StepCard.svelte'

  const { steps, step, taken } = $derived(solvePath)
  const grade = $derived(solvePath.grade.value)
  const techniques = $derived(
    groupBy(
      steps.toSorted((a, b) => b.score - a.score),
      ({ technique }) => technique,
    ),
  )

  const goTo = (count: number) => (solvePath.taken = count)
</script>

{#if !grade}
  <p class="quiet">
    {#if solvePath.grade.error}Grading failed: {solvePath.grade.error}.
    {:else if solvePath.grade.isWorking || !live.judgement}Working out the solve path…
    {:else}Only a board that is known to have a solution has a solve path.{/if}
  </p>
{:else if steps.length === 0}
  <p class="quiet">
    {grade.logical ? 'There is nothing left to solve.' : 'No technique finds an opening move.'}
  </p>
{:else}
  <div class="row">
    <IconButton
      icon={ChevronLeft}
      label="Previous step"
      disabled={taken === 0}
      onclick={() => goTo(taken - 1)}
    />
    <input
      class="grow"
      type="range"
      aria-label="Solve path"
      aria-valuetext="Step {taken} of {steps.length}"
      max={steps.length}
      bind:value={solvePath.taken}
    />
    <IconButton
      icon={ChevronRight}
      label="Next step"
      disabled={taken === steps.length}
      onclick={() => goTo(taken + 1)}
    />
    <span class="quiet count">{taken} / {steps.length}</span>
  </div>
  <div class="row">
    <button class="button grow" onclick={() => goTo(1)}>Opening</button>
    <button class="button grow" onclick={() => goTo(hardestStep(steps) + 1)}>Hardest</button>
    <button class="button grow" onclick={() => goTo(steps.length)}>
      {grade.logical ? 'Finish' : 'Stall'}
    </button>
  </div>
  <div class="stack current" aria-live="polite">
    {#if step}<StepCard {step} />{:else}<p class="quiet">
        Scrub to watch the board being solved.
      </p>{/if}
    {#if taken === steps.length && !grade.logical}
      <p class="note" data-tone="caution">
        {grade.stopped
          ? `Grading stopped here: ${grade.stopped}.`
          : 'Logic stalls here. Going on takes a guess.'}
      </p>
    {/if}
  </div>
  <section>
    <h3>Techniques</h3>
    <ul class="flush">
      {#each techniques as [technique, uses] (technique)}
        <li>
          <button class="list-button" onclick={() => goTo(steps.indexOf(uses[0]) + 1)}>
            <span class="grow">{technique}</span>
            <span class="quiet">{uses[0].difficulty} · {uses.length}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .count {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .current {
    min-height: 96px;
  }
</style>
