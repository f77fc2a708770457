<script lang="ts">
  import { Shuffle, WandSparkles } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import { DIFFICULTIES } from '@shared/puzzles/logic'
  import { finishing } from './finishing.svelte'

  const { outcome, obstacle } = $derived(finishing)
</script>

<section class="stack" aria-label="Finish my painting">
  <h3>Finish my painting</h3>
  <div class="row">
    <select class="grow" aria-label="Difficulty to aim for" bind:value={finishing.difficulty}>
      <option value={undefined}>Any difficulty</option>
      {#each DIFFICULTIES as level (level)}<option value={level}>
          {capitalized(level)}
        </option>{/each}
    </select>
    <button
      class="button"
      onclick={() => (finishing.task.isRunning ? finishing.cancel() : finishing.start())}
    >
      {#if finishing.task.isRunning}Cancel
      {:else if outcome}<Shuffle size={15} /> Another
      {:else}<WandSparkles size={15} /> Finish{/if}
    </button>
  </div>
  <div aria-live="polite">
    {#if finishing.task.isRunning}
      <p class="quiet">Looking for a unique board…</p>
    {:else if obstacle}
      <p class="note" data-tone="plain">{obstacle}</p>
    {:else if outcome?.asked && outcome.asked !== outcome.made.difficulty}
      <p class="note" data-tone="caution">
        No {outcome.asked} board was found around this drawing. This is the nearest.
      </p>
    {:else}
      <p class="quiet">
        {outcome
          ? `Applied: ${outcome.made.text}`
          : 'Fills in the rest around what you have drawn.'}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 6px;
  }
</style>
