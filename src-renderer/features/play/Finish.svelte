<script lang="ts">
  import { Check, Copy, Trophy, X } from '@lucide/svelte'
  import type { Snippet } from 'svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { clockOf, helpOf, resultOf } from './attempt'
  import type { Game } from './game.svelte'
  import Restart from './Restart.svelte'
  import Tool from './Tool.svelte'

  const {
    game,
    naming,
    link,
    onward,
  }: { game: Game; naming: string[]; link?: string; onward?: Snippet } = $props()

  let isOpen = $state(true)
  let copying: 'done' | 'refused' | undefined = $state()
  let field: HTMLTextAreaElement | undefined = $state()

  const help = $derived(helpOf(game.attempt))
  const lines = $derived([...naming, resultOf(game.attempt), ...(link ? [link] : [])])

  /** Unlike `navigator.clipboard`, this also works on a site that is not served securely. */
  function copy() {
    field?.select()
    copying = document.execCommand('copy') ? 'done' : 'refused'
    if (copying === 'done') field?.setSelectionRange(0, 0)
  }
</script>

{#snippet result()}
  <div class="outcome" role="status">
    <h2 class="figures">Solved in {clockOf(game.attempt)}</h2>
    <p class="quiet">{help ? `With ${help}` : 'A clean solve, with no help'}</p>
  </div>
{/snippet}

{#if isOpen}
  <div class="screen">
    <section class="card boxed stack scrolls" aria-label="Result">
      <span class="trophy"><Trophy size={30} /></span>
      {@render result()}
      <textarea
        bind:this={field}
        readonly
        rows={link ? 6 : 3}
        aria-label="Result to copy"
        value={lines.join('\n')}></textarea>
      <div class="row">
        <button class="button grow" onclick={copy}>
          {#if copying === 'done'}<Check size={16} /> Copied{:else}<Copy size={16} /> Copy result{/if}
        </button>
        {@render onward?.()}
      </div>
      {#if copying === 'refused'}<p role="alert">This browser leaves you to copy the text.</p>{/if}
      <span class="close">
        <IconButton icon={X} label="See the board" onclick={() => (isOpen = false)} />
      </span>
    </section>
  </div>
{:else}
  <div class="after">
    {@render result()}
    <div class="row centred">
      <Tool icon={Trophy} text="Result" onclick={() => (isOpen = true)} />
      <Restart {game} />
      {@render onward?.()}
    </div>
  </div>
{/if}

<style>
  .screen {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 12px;
    pointer-events: none;
  }

  .card {
    position: relative;
    gap: 12px;
    width: min(100%, 330px);
    max-height: 100%;
    padding: 20px;
    border-radius: 18px;
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  .trophy {
    display: grid;
    flex: none;
    place-items: center;
    align-self: center;
    width: 60px;
    height: 60px;
    border-radius: 50%;
    background: var(--good-wash);
    color: var(--good);
  }

  .outcome {
    text-align: center;
  }

  h2 {
    font-size: 22px;
  }

  .card textarea {
    flex: none;
    border-color: transparent;
    background: var(--sunken);
    font-size: 13px;
    resize: none;
    field-sizing: content;
  }

  .close {
    position: absolute;
    top: 8px;
    right: 8px;
  }

  .after {
    display: grid;
    gap: 10px;
    align-content: start;
    padding-top: 12px;
  }

  .after :global(.button.grow) {
    flex: none;
  }

  @container play (max-height: 400px) {
    .trophy {
      display: none;
    }
  }

  /* It waits a moment, so that the last move is seen. */
  @media (prefers-reduced-motion: no-preference) {
    .card {
      animation: arrive 350ms 450ms cubic-bezier(0.2, 1.3, 0.4, 1) backwards;
    }
  }

  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      transform: translateY(16px) scale(0.9);
    }
  }
</style>
