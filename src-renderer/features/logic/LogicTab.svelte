<script lang="ts">
  import { ChevronLeft, ChevronRight } from '@lucide/svelte'
  import { groupBy } from '@shared/base/lists'
  import { hardestStep } from '@shared/puzzles/logic'
  import { live } from '@renderer/analysis/live.svelte'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { view } from '@renderer/document/view.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import SoFarSwitch from './SoFarSwitch.svelte'
  import StepList from './StepList.svelte'

  const { step, place } = $derived(solvePath)
  const grade = $derived(solvePath.grade.shown)
  const steps = $derived(grade?.steps ?? [])
  /** The path of the board before an edit stays, faded, until the new one comes. */
  const inert = $derived(!solvePath.grade.value)
  const end = $derived(steps.length + 1)
  const techniques = $derived(
    groupBy(
      steps.toSorted((a, b) => b.score - a.score),
      ({ technique }) => technique,
    ),
  )

  const goTo = (next: number) => (solvePath.place = next)

  /** Goes round the uses of a technique. */
  function showNext(technique: string) {
    const uses = steps.flatMap((each, index) => (each.technique === technique ? [index + 1] : []))
    goTo(uses.find((use) => use > place) ?? uses[0])
  }
</script>

<SoFarSwitch />
{#if !grade}
  <p class="quiet">
    {#if solvePath.grade.error}Grading failed: {solvePath.grade.error}.
    {:else if solvePath.grade.isWorking || !live.judgement}Working out the solve path…
    {:else if live.judgement.checked}There is no solve path, since a rule is not checked.
    {:else}Only a board that is known to have a solution has a solve path.{/if}
  </p>
{:else if steps.length === 0}
  <p class="quiet">
    {grade.logical ? 'There is nothing left to solve.' : 'No technique finds an opening move.'}
  </p>
{:else}
  <div class="stack head" {inert}>
    <div style:height="76px">
      {#await import('./PathChart.svelte') then { default: PathChart }}<PathChart {steps} />{/await}
    </div>
    <div class="row">
      <IconButton
        icon={ChevronLeft}
        label="Previous step"
        disabled={place === 0}
        onclick={() => goTo(place - 1)}
      />
      <input
        class="grow"
        type="range"
        aria-label="Solve path"
        aria-valuetext={place === end ? 'The end' : `Step ${place} of ${steps.length}`}
        max={end}
        bind:value={solvePath.place}
      />
      <IconButton
        icon={ChevronRight}
        label="Next step"
        disabled={place === end}
        onclick={() => goTo(place + 1)}
      />
      <button class="button" onclick={() => goTo(hardestStep(steps) + 1)}>Hardest</button>
    </div>
  </div>
  <div class="stack scrolls steps" {inert}>
    <StepList {steps} />
    <button
      class="note"
      data-tone={grade.logical ? 'good' : 'caution'}
      aria-current={place === end && 'step'}
      onclick={() => goTo(end)}
      {@attach (note) => void (place === end && note.scrollIntoView({ block: 'nearest' }))}
    >
      {#if grade.logical}Solved, with no guessing.
      {:else if grade.stopped}Grading stopped here: {grade.stopped}.
      {:else if grade.verdict === 'multiple'}Logic stalls here, as the board has several solutions.
      {:else}Logic stalls here. Going on takes a guess.{/if}
    </button>
    <section>
      <div class="row">
        <h3 class="grow">Techniques used</h3>
        <button class="link" onclick={() => (view.dialog = 'techniques')}>See examples</button>
      </div>
      <ul class="flush">
        {#each techniques as [technique, uses] (technique)}
          <li>
            <button class="list-button" onclick={() => showNext(technique)}>
              <span class="grow">{technique}</span>
              <span class="quiet">{uses[0].difficulty} · {uses.length}</span>
            </button>
          </li>
        {/each}
      </ul>
    </section>
  </div>
  <p class="spoken" aria-live="polite">{step ? `${step.technique}. ${step.text}` : ''}</p>
{/if}

<style>
  .head {
    flex: none;
    gap: 4px;
  }

  [inert] {
    opacity: 0.5;
    transition: opacity 0.1s 0.15s;
  }

  .head .row {
    gap: 2px;
  }

  .steps {
    position: relative;
    margin: -6px -14px -14px;
    padding: 4px 14px 14px;
    border-top: 1px solid var(--line);
  }

  .note {
    text-align: left;
  }
</style>
