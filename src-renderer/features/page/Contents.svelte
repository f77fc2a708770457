<script lang="ts">
  import { CircleCheck } from '@lucide/svelte'
  import type { PlayablePack } from '@shared/puzzles/playable'
  import { captionOf, titleOf } from '@shared/puzzles/puzzle'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import { clockOf } from '../play/game.svelte'
  import NoticesButton from './NoticesButton.svelte'
  import { progressOf } from './progress'

  const { pack }: { pack: PlayablePack } = $props()

  /** Each card has a canvas, and a phone has room for only so many. */
  const BATCH = 120

  let shown = $state(BATCH)
  const progress = $derived(pack.puzzles.map(({ id }) => progressOf(id)))
  const solved = $derived(progress.filter((each) => each?.state === 'solved').length)
</script>

<main class="stack">
  <header>
    <h1 dir="auto">{pack.title}</h1>
    <p class="quiet">{solved} of {pack.puzzles.length} solved</p>
  </header>
  <ol>
    {#each pack.puzzles.slice(0, shown) as { puzzle }, i (i)}
      {const saved = $derived(progress[i])}
      <li>
        <a href="#{i + 1}">
          <Thumbnail {puzzle} size={128} />
          <strong class="clipped" dir="auto">{i + 1}. {titleOf(puzzle)}</strong>
          {#if saved?.state === 'solved'}
            <span class="row solved">
              <CircleCheck size={14} /> Solved in {clockOf(saved.seconds)}
            </span>
          {:else if saved?.state === 'started'}
            <span class="link">Carry on</span>
          {:else}
            <span class="quiet clipped">{puzzle.title ? captionOf(puzzle) : 'Not started'}</span>
          {/if}
        </a>
      </li>
    {/each}
  </ol>
  {#if shown < pack.puzzles.length}
    <button class="button" onclick={() => (shown += BATCH)}>Show more</button>
  {/if}
  <NoticesButton />
</main>

<style>
  main {
    gap: 20px;
    max-width: 980px;
    margin: auto;
    padding: clamp(20px, 5vw, 48px) 16px;
  }

  h1 {
    font-size: clamp(24px, 5vw, 34px);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(156px, 1fr));
    gap: 12px;
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 14px 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    font-size: 13px;
  }

  a:hover {
    border-color: var(--accent);
  }

  strong {
    margin-top: 10px;
  }

  .clipped {
    max-width: 100%;
  }

  .solved {
    gap: 4px;
    color: var(--good);
  }
</style>
