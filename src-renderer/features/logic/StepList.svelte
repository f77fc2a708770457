<script lang="ts">
  import { ChevronDown, ChevronRight } from '@lucide/svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import { range } from '@shared/base/lists'
  import { runsOf, runText, type Run } from '@shared/puzzles/folding'
  import type { Step } from '@shared/puzzles/logic'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import StepText from './StepText.svelte'

  const { steps }: { steps: Step[] } = $props()

  const current = $derived(solvePath.place - 1)
  const runs = $derived(runsOf(steps))
  const opened = $derived(steps && new SvelteSet<Run>())

  /** A folded run still shows the current step. */
  function shownIn(run: Run): number[] {
    if (!run.isFolded || opened.has(run)) return range(run.end - run.first, run.first)
    return current >= run.first && current < run.end ? [current] : []
  }

  function goOn(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    if (!by || !steps[current + by]) return
    event.preventDefault()
    solvePath.place += by
    takesFocus = true
  }

  let takesFocus = false

  function reveal(row: HTMLElement) {
    if (takesFocus) row.focus({ preventScroll: true })
    takesFocus = false
    row.scrollIntoView({ block: 'nearest' })
  }
</script>

<ol class="flush" aria-label="Steps">
  {#each runs as run (run.first)}
    {#if run.isFolded}
      {const isOpen = $derived(opened.has(run))}
      <li>
        <button
          class="list-button quiet small"
          aria-expanded={isOpen}
          onclick={() => opened.delete(run) || opened.add(run)}
        >
          <span class="number quiet figures">
            {#if isOpen}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
          </span>
          <span class="grow clipped">{runText(steps, run)}</span>
        </button>
      </li>
    {/if}
    {#each shownIn(run) as index (index)}
      {const step = $derived(steps[index])}
      <li>
        <button
          class={['list-button', index === current && 'current']}
          aria-current={index === current && 'step'}
          onclick={() => (solvePath.place = index + 1)}
          onkeydown={goOn}
          {@attach index === current && reveal}
        >
          <span class="number quiet figures">{index + 1}</span>
          <span class="grow">
            <span class="row">
              <strong class="grow">{step.technique}</strong>
              <span class="quiet small">{step.difficulty}</span>
            </span>
            <span class={[index !== current && 'quiet clamped']} style:--lines={2}>
              {#if index === current}<StepText {step} />{:else}{step.text}{/if}
            </span>
          </span>
        </button>
      </li>
    {/each}
  {/each}
</ol>

<style>
  .list-button {
    gap: 6px;
    scroll-margin: 8px;
  }

  .number {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: flex-end;
    min-width: 22px;
    height: 1.45em;
  }

  .current,
  .current:hover {
    background: var(--accent-wash);
  }
</style>
