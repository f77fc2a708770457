<script lang="ts">
  import { Lightbulb } from '@lucide/svelte'
  import { rulesOf } from '@shared/kinds'
  import StepCard from '../logic/StepCard.svelte'
  import type { Game } from './game.svelte'
  import { playtest } from './playtest.svelte'

  const { game }: { game: Game } = $props()

  const { hint, step } = $derived(playtest)
</script>

<p class="quiet">{rulesOf(game.puzzle).instructions(game.puzzle)}</p>
<button class="button" disabled={game.isWon} onclick={() => playtest.askForHint()}>
  <Lightbulb size={15} /> Hint
</button>
<label class="row">
  <input type="checkbox" bind:checked={playtest.showsPossible} /> Show what is still possible
</label>
<div class="stack" aria-live="polite">
  {#if hint?.mistake}
    <p class="note" data-tone="bad">{hint.mistake.text}</p>
  {:else if hint && step}
    {const count = $derived(hint.steps.length)}
    <StepCard {step} place={count > 1 ? `${playtest.stepIndex + 1} of ${count}` : undefined} />
    <div class="row">
      {#if step.placed.length > 0}
        <button class="button grow" onclick={() => game.enter(step.placed)}>Fill it in</button>
      {:else}
        <button class="button grow" onclick={() => playtest.applyEliminations()}>
          Rule them out
        </button>
      {/if}
      {#if playtest.stepIndex < count - 1}
        <button class="button grow" onclick={() => playtest.stepIndex++}>And then?</button>
      {/if}
    </div>
  {:else if hint}
    <p class="note" data-tone="plain">No technique applies here, so the next move is a guess.</p>
  {:else if playtest.advice.error}
    <p class="note" data-tone="plain">No hint: {playtest.advice.error}.</p>
  {/if}
</div>
