<script lang="ts" module>
  /** Outlasts a visit to a puzzle. */
  const filter = $state({ search: '', onlyUnsolved: false })
</script>

<script lang="ts">
  import { ArrowRight, Flame } from '@lucide/svelte'
  import { groupBy } from '@shared/base/lists'
  import { chapterOf } from '@shared/board/schedule'
  import type { PlayablePack } from '@shared/puzzles/playable'
  import Calendar from './Calendar.svelte'
  import EntryCard from './EntryCard.svelte'
  import Footer from './Footer.svelte'
  import { asListed, linkTo, matches, streakOf, type Entry } from './listing'
  import { progressOf } from './progress'

  interface Props {
    pack: PlayablePack
    entries: Entry[]
    today: string
    notice?: string
  }

  const { pack, entries, today, notice }: Props = $props()

  /** A list that is no longer than this needs no search. */
  const SHORT_LIST = 12

  const readProgress = () => new Map(entries.map((entry) => [entry, progressOf(entry)]))

  let progress = $derived(readProgress())
  const isDated = $derived(entries.some(({ date }) => date))
  const listed = $derived(asListed(entries))
  const unsolved = $derived(listed.filter((entry) => !progress.get(entry)?.result))
  const solved = $derived(entries.length - unsolved.length)
  const shown = $derived(
    (filter.onlyUnsolved ? unsolved : listed).filter((entry) => matches(entry, filter.search)),
  )
  const streak = $derived(streakOf(entries, (entry) => progress.get(entry)))
</script>

<svelte:window onstorage={() => (progress = readProgress())} />

<main class="stack">
  <header class="stack">
    <div class="row masthead">
      {#if pack.site.logo}<img src={pack.site.logo} alt="" />{/if}
      <h1 dir="auto">{pack.title}</h1>
    </div>
    {#if pack.site.description}<p dir="auto">{pack.site.description}</p>{/if}
    {#if notice}<p class="note" data-tone="caution">{notice}</p>{/if}
    {#if entries.length > 0}
      <div class="row">
        <p class="quiet grow">
          {solved} of {entries.length} solved{#if streak > 0}<strong class="row streak">
              <Flame size={15} />
              {streak}-day streak
            </strong>{/if}
        </p>
        {#if unsolved.length > 0}
          <a class="button primary" href={linkTo(unsolved[0])}>
            {solved > 0 ? 'Next unsolved' : 'Play'}
            <ArrowRight size={16} />
          </a>
        {/if}
      </div>
    {/if}
  </header>
  {#if isDated}<Calendar {progress} {today} />{/if}
  {#if entries.length > SHORT_LIST}
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Search"
        placeholder="Search"
        bind:value={filter.search}
      />
      <button
        class="button"
        aria-pressed={filter.onlyUnsolved}
        onclick={() => (filter.onlyUnsolved = !filter.onlyUnsolved)}
      >
        Unsolved
      </button>
    </div>
    {#if shown.length === 0}<p class="quiet" role="status">No puzzle matches.</p>{/if}
  {/if}
  {#each groupBy(shown, ({ puzzle }) => chapterOf(puzzle)) as [chapter, members] (chapter)}
    <section class="stack">
      {#if chapter}<h2 dir="auto">{chapter}</h2>{/if}
      <ol>
        {#each members as entry (entry.id)}
          <li><EntryCard {entry} progress={progress.get(entry)} /></li>
        {/each}
      </ol>
    </section>
  {/each}
  <div class="foot"><Footer {pack} /></div>
</main>

<style>
  main {
    gap: 20px;
    max-width: 980px;
    margin: auto;
    padding: clamp(20px, 5vw, 48px) 14px;
    overflow-wrap: anywhere;
  }

  .masthead {
    flex-wrap: wrap;
    gap: 8px 12px;
  }

  img {
    max-width: 200px;
    max-height: 52px;
    border-radius: 6px;
  }

  /* A year of puzzles is a long way to scroll. */
  .foot {
    position: sticky;
    bottom: 0;
    margin-inline: -14px;
    background: var(--backdrop);
  }

  .streak {
    gap: 3px;
    color: var(--accent);
  }

  h1 {
    font-size: clamp(24px, 5vw, 34px);
    font-weight: 600;
    line-height: 1.2;
  }

  h2 {
    font-size: 17px;
  }

  /* A phone zooms in on a field with smaller type. */
  input {
    height: 40px;
    font-size: 16px;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
    gap: 8px;
  }
</style>
