<script lang="ts">
  import { ChevronLeft } from '@lucide/svelte'
  import { tick } from 'svelte'
  import { gridOf } from '@shared/puzzles/puzzle'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import StepText from '../logic/StepText.svelte'
  import type { Game } from './game.svelte'
  import type { HintWalk } from './hint-walk.svelte'

  interface Props {
    game: Game
    /** Absent while the hint is being worked out. */
    walk?: HintWalk
    error?: string
    /** What to say when the hint has no step. */
    deadEnd: string
  }

  const { game, walk, error, deadEnd }: Props = $props()

  const [step, index] = $derived([walk?.step, walk?.index ?? 0])
  const count = $derived(walk?.hint.steps.length ?? 0)
  const mistake = $derived(walk?.hint.mistake)

  $effect(() => step && game.noteShown(step))

  /** The card covers the button that opened it, which has the focus back afterwards. */
  function takeFocus(words: HTMLElement) {
    const opener = document.activeElement
    if (!(opener instanceof HTMLButtonElement) || !opener.closest('.covered')) return
    words.focus({ preventScroll: true })
    return () => void tick().then(() => document.activeElement === document.body && opener.focus())
  }

  function onkeydown({ key, defaultPrevented }: KeyboardEvent) {
    if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open]'))
      game.closeHint()
  }
</script>

<svelte:window {onkeydown} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="words scrolls"
  role="note"
  aria-label="Hint"
  aria-live="polite"
  aria-busy={!walk && !error}
  tabindex="0"
  {@attach takeFocus}
  {@attach (words) => void (step && words.scrollTo(0, 0))}
>
  {#if walk && step}
    <div class="note" data-tone="plain">
      <p class="row">
        <strong class="grow">{step.technique}</strong>
        <span class="quiet">{step.difficulty}{count > 1 ? ` · ${index + 1} of ${count}` : ''}</span>
      </p>
      <p>
        <StepText
          {step}
          pointing={{ grid: gridOf(game.puzzle), at: (cell) => (walk.pointed = cell) }}
        />
      </p>
    </div>
  {:else}
    <p class="note" data-tone={mistake ? 'bad' : 'plain'}>
      {mistake?.text ?? (walk ? deadEnd : error ? `No hint: ${error}.` : 'Thinking…')}
    </p>
  {/if}
</div>
<div class="row actions">
  <button class="button" onclick={() => game.closeHint()}>Close</button>
  {#if count > 1}
    <IconButton
      icon={ChevronLeft}
      label="Back"
      disabled={index === 0}
      onclick={() => walk?.goTo(index - 1)}
    />
  {/if}
  {#if step?.placed.length}
    <button class="button grow" onclick={() => game.enter(step.placed)}>Fill it in</button>
  {:else if step}
    <button class="button grow" onclick={() => walk?.applyEliminations()}>Rule out</button>
  {/if}
  {#if index < count - 1}
    <button class="button grow" onclick={() => walk?.goTo(index + 1)}>And then?</button>
  {/if}
</div>

<style>
  /* The buttons stay where they are from one step to the next. */
  .words {
    flex: 1;
    min-height: 0;
    border-radius: 10px;
  }

  .actions {
    gap: 4px;
  }

  .actions > :only-child {
    flex: 1;
  }

  .actions .button {
    padding-inline: 8px;
  }
</style>
