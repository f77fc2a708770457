<script lang="ts">
  import type { KindName } from '@shared/kinds'
  import { fillingAfter, type TechniqueEntry } from '@shared/puzzles/logic'
  import { Query } from '@renderer/analysis/query.svelte'
  import { GRADING_MS } from '@renderer/analysis/solve-path.svelte'
  import { runJob } from '@renderer/bridge'
  import { view } from '@renderer/document/view.svelte'
  import { drawnStep } from '@renderer/ui/board/step'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import StepText from './StepText.svelte'

  const { kind, entry }: { kind: KindName; entry: TechniqueEntry } = $props()

  async function exampleOf(signal: AbortSignal) {
    const { technique } = entry
    const examples = await runJob('examples', { kind }, { signal })
    const [puzzle] = examples.filter(({ title }) => title === technique)
    const input = { puzzle, timeoutMs: GRADING_MS }
    const { start, steps } = await runJob('grade', input, { signal })
    const place = steps.findIndex((step) => step.technique === technique)
    const position = fillingAfter(start, steps.slice(0, place))
    return { puzzle, step: steps[place], ...drawnStep(puzzle, steps[place], position) }
  }

  const example = new Query<Awaited<ReturnType<typeof exampleOf>>>(
    () => entry,
    ({ signal }) => exampleOf(signal),
  ).follow()
</script>

<section class="stack scrolls" aria-label={entry.technique}>
  <p><strong>{entry.technique}.</strong> {entry.text}</p>
  {#if example.value}
    {const { step, ...board } = $derived(example.value)}
    <span class="paper"><Thumbnail {...board} boardStyle={view.boardStyle} size={400} /></span>
    <p class="note" data-tone="plain"><StepText {step} /></p>
  {:else if example.error}
    <p class="note" data-tone="bad">The example could not be shown: {example.error}.</p>
  {/if}
</section>

<style>
  section {
    grid-row: span 2;
  }

  .paper {
    align-self: center;
    padding: 6px;
  }
</style>
