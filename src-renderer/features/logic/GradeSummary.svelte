<script lang="ts">
  import { plural } from '@shared/base/words'
  import { hardestStep } from '@shared/puzzles/logic'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { view } from '@renderer/document/view.svelte'

  const grade = $derived(solvePath.grade.value)

  function show(step: number) {
    view.tab = 'logic'
    solvePath.place = step
  }
</script>

{#if grade?.logical && grade.steps.length > 0}
  {const hardest = $derived(hardestStep(grade.steps))}
  <p>
    Logic solves it in {plural(grade.steps.length, 'step')}, with no guessing. The hardest:
    <button class="link" onclick={() => show(hardest + 1)}>{grade.steps[hardest].technique}</button>
  </p>
{:else if grade && !grade.logical && !grade.stopped}
  <p>
    It takes a guess.
    <button class="link" onclick={() => show(grade.steps.length + 1)}>
      See where logic stalls
    </button>
  </p>
{/if}
