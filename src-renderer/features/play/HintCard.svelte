<script lang="ts">
  import StepCard from '../logic/StepCard.svelte'
  import type { HintWalk } from './hint-walk.svelte'

  /** `deadEnd` is what to say when the hint has no step. */
  const { walk, deadEnd }: { walk: HintWalk; deadEnd: string } = $props()

  const { game, hint, step, index } = $derived(walk)
  const count = $derived(hint.steps.length)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="words scrolls" role="note" aria-label="Hint" aria-live="polite" tabindex="0">
  {#if step}
    <StepCard {step} place={count > 1 ? `${index + 1} of ${count}` : undefined} />
  {:else}
    <p class="note" data-tone={hint.mistake ? 'bad' : 'plain'}>{hint.mistake?.text ?? deadEnd}</p>
  {/if}
</div>
<div class="row actions">
  <button class="button" onclick={() => game.closeHint()}>Close</button>
  {#if step?.placed.length}
    <button class="button grow" onclick={() => game.enter(step.placed)}>Fill it in</button>
  {:else if step}
    <button class="button grow" onclick={() => walk.applyEliminations()}>Rule out</button>
  {/if}
  {#if index < count - 1}
    <button class="button grow" onclick={() => (walk.index += 1)}>And then?</button>
  {/if}
</div>

<style>
  .words {
    min-height: 0;
    border-radius: 10px;
  }

  .actions > :only-child {
    flex: 1;
  }
</style>
