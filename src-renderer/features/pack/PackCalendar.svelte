<script lang="ts">
  import { ChevronLeft, ChevronRight } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import {
    dayName,
    daysIn,
    monthAfter,
    monthName,
    monthOf,
    today,
    weekdayOf,
    WEEKDAYS,
  } from '@shared/base/days'
  import { groupBy, range } from '@shared/base/lists'
  import { dateOf } from '@shared/board/schedule'
  import { gapsIn } from '@shared/publish/schedule-flaws'
  import { titleOf } from '@shared/puzzles/puzzle'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { browser } from './browser.svelte'
  import { datesFrom, withDetail } from './details'
  import PuzzleMenu from './PuzzleMenu.svelte'

  const MOST_SHOWN = 6

  const byDay = $derived(
    groupBy(range(doc.count), (index) => dateOf(doc.entries[index].puzzle) ?? ''),
  )
  const days = $derived([...byDay.keys()].filter(Boolean).sort())
  const gaps = $derived(new Set(gapsIn(days).flat()))
  const selectedDay = $derived(doc.puzzle && dateOf(doc.puzzle))

  let month = $state(untrack(() => monthOf(selectedDay ?? days.at(-1) ?? today())))
  let target = $state<string>()

  // A puzzle that is being dragged from the list must not turn the calendar back.
  function showSelected({ target }: MouseEvent) {
    if (selectedDay && (target as Element).closest('[role=option]')) month = monthOf(selectedDay)
  }

  function ondragover(event: DragEvent, day: string) {
    if (browser.dragged === undefined) return
    event.preventDefault()
    target = day
  }

  function drop(day: string) {
    if (browser.dragged === undefined) return
    const taken = days.filter((each) =>
      byDay.get(each)?.some((index) => !doc.chosen.includes(index)),
    )
    const dates = datesFrom(
      day,
      browser.chosen.map((index) => doc.entries[index].puzzle),
      new Set(taken),
      doc.entries[browser.dragged].puzzle,
    )
    browser.editChosen((puzzle, place) => withDetail(puzzle, 'date', dates[place]))
    browser.dragged = target = undefined
  }

  function press({ ctrlKey, metaKey }: MouseEvent, index: number) {
    if (ctrlKey || metaKey) browser.toggle(index)
    else doc.select(index)
  }

  function grab(index: number) {
    if (!doc.chosen.includes(index)) doc.select(index)
  }
</script>

<svelte:window onclick={showSelected} ondragend={() => (browser.dragged = target = undefined)} />

<div class="row months">
  <IconButton
    icon={ChevronLeft}
    label="Earlier month"
    onclick={() => (month = monthAfter(month, -1))}
  />
  <h3 aria-live="polite">{monthName(month)}</h3>
  <IconButton
    icon={ChevronRight}
    label="Later month"
    onclick={() => (month = monthAfter(month, 1))}
  />
  <p class="quiet grow">Drag puzzles to their days. {byDay.get('')?.length ?? 'None'} undated.</p>
</div>
<PuzzleMenu>
  <div class="days grow">
    {#each WEEKDAYS as name (name)}<small class="quiet" aria-hidden="true">{name}</small>{/each}
    {#each daysIn(month) as day, i (day)}
      {const indexes = $derived(byDay.get(day) ?? [])}
      {const fault = $derived(gaps.has(day) ? 'Gap' : indexes.length > 1 ? 'Clash' : '')}
      <div
        class={['day scrolls', { fault, target: day === target }]}
        style:grid-column={weekdayOf(day) + 1}
        role="group"
        aria-label={dayName(day)}
        aria-current={day === today() && 'date'}
        ondragover={(event) => ondragover(event, day)}
        ondragleave={() => (target = undefined)}
        ondrop={() => drop(day)}
      >
        <p><strong>{i + 1}</strong> <small>{fault}</small></p>
        {#each indexes.slice(0, MOST_SHOWN) as index (doc.entries[index].id)}
          {const { puzzle } = $derived(doc.entries[index])}
          <button
            draggable="true"
            title={titleOf(puzzle)}
            aria-pressed={doc.chosen.includes(index)}
            onclick={(event) => press(event, index)}
            ondblclick={() => (view.sheet = undefined)}
            oncontextmenu={() => grab(index)}
            ondragstart={() => (grab(index), (browser.dragged = index))}
          >
            <span class="clipped"><strong>{index + 1}</strong> <bdi>{titleOf(puzzle)}</bdi></span>
            {#if indexes.length === 1}<small class="clipped">
                {appraisals.all[index]?.difficulty}
              </small>{/if}
          </button>
        {/each}
      </div>
    {/each}
  </div>
</PuzzleMenu>

<style>
  .months {
    padding: 0 12px;
  }

  h3 {
    min-width: 112px;
    text-align: center;
  }

  .months p {
    text-align: right;
  }

  .days {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template: auto / repeat(7, minmax(0, 1fr));
    gap: 3px;
    min-height: 0;
    padding: 6px 12px 12px;
  }

  .day {
    padding: 2px 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .day p {
    white-space: nowrap;
  }

  [aria-current='date'] strong {
    padding: 0 5px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
  }

  .fault {
    background: var(--caution-wash);
    color: var(--caution);
  }

  .target {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .day button {
    display: grid;
    width: 100%;
    margin-top: 2px;
    padding: 2px 4px;
    border-radius: 5px;
    background: var(--accent-wash);
    color: var(--text);
    font-size: 12px;
    line-height: 1.25;
    text-align: left;
    outline-offset: -2px;
  }

  .day [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
