<script lang="ts">
  import { capitalized } from '@shared/base/words'
  import { DIFFICULTIES, rankOf } from '@shared/puzzles/logic'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'

  const grade = $derived(solvePath.grade.value)
</script>

{#if grade?.difficulty}
  {const rank = $derived(rankOf(grade.difficulty))}
  <p
    class="grade small"
    data-difficulty={grade.difficulty}
    title={grade.logical ? 'Needs no guessing' : 'Needs guessing'}
  >
    <span class="bars" aria-hidden="true">
      {#each DIFFICULTIES as level, i (level)}<i
          class={[i <= rank && 'reached']}
          style:height="{5 + 2.5 * i}px"
        ></i>{/each}
    </span>
    <strong>{capitalized(grade.difficulty)}</strong>
    {grade.logical ? grade.score?.toFixed(1) : ''}
  </p>
{/if}

<style>
  .grade {
    display: flex;
    align-items: baseline;
    gap: 5px;
    white-space: nowrap;
  }

  .bars {
    display: flex;
    align-items: baseline;
    gap: 1.5px;
  }

  i {
    width: 3px;
    border-radius: 1px;
    background: var(--tone);
    opacity: 0.25;
  }

  .reached {
    opacity: 1;
  }
</style>
