<script lang="ts" module>
  /** Outlasts a visit to a puzzle. */
  const filter = $state({ search: '', onlyUnsolved: false })
</script>

<script lang="ts">
  import { ArrowRight } from '@lucide/svelte'
  import { groupBy } from '@shared/base/lists'
  import { chapterOf } from '@shared/board/schedule'
  import Calendar from './Calendar.svelte'
  import EntryCard from './EntryCard.svelte'
  import { matches, type Entry } from './listing'
  import NoticesButton from './NoticesButton.svelte'
  import { progressOf } from './progress'

  interface Props {
    title: string
    entries: Entry[]
    today: string
    notice?: string
  }

  const { title, entries, today, notice }: Props = $props()

  /** A list that is no longer than this needs no search. */
  const SHORT_LIST = 12

  const readProgress = () => new Map(entries.map((entry) => [entry, progressOf(entry)]))

  let progress = $derived(readProgress())
  const isDated = $derived(entries.some(({ date }) => date))
  const listed = $derived(isDated ? entries.toSorted(newestFirst) : entries)
  const unsolved = $derived(listed.filter((entry) => !progress.get(entry)?.result))
  const solved = $derived(entries.length - unsolved.length)
  const shown = $derived(
    (filter.onlyUnsolved ? unsolved : listed).filter((entry) => matches(entry, filter.search)),
  )

  function newestFirst(a: Entry, b: Entry) {
    return (b.date ?? '').localeCompare(a.date ?? '')
  }
</script>

<svelte:window onstorage={() => (progress = readProgress())} />

<main class="stack">
  <header class="stack">
    <h1 dir="auto">{title}</h1>
    {#if notice}<p class="note" data-tone="caution">{notice}</p>{/if}
    {#if entries.length > 0}
      <div class="row">
        <p class="quiet grow">{solved} of {entries.length} solved</p>
        {#if unsolved.length > 0}
          <a class="button primary" href="#{unsolved[0].id}">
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
  <NoticesButton />
</main>

<style>
  main {
    gap: 20px;
    max-width: 980px;
    margin: auto;
    padding: clamp(20px, 5vw, 48px) 14px;
    overflow-wrap: anywhere;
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
