<script lang="ts">
  import { Shuffle, WandSparkles } from '@lucide/svelte'
  import { DIFFICULTIES } from '@shared/logic'
  import { capitalized } from '@shared/words'
  import { finishing } from './finishing.svelte'

  const { outcome, obstacle, isWorking } = $derived(finishing)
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
    <button class="button" onclick={() => (isWorking ? finishing.cancel() : finishing.start())}>
      {#if isWorking}Cancel
      {:else if outcome}<Shuffle size={15} /> Another
      {:else}<WandSparkles size={15} /> Finish{/if}
    </button>
  </div>
  <div aria-live="polite">
    {#if isWorking}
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
