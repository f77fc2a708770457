<script lang="ts" module>
  /** Outlasts a visit to a puzzle. */
  let chosen: string | undefined = $state()
</script>

<script lang="ts">
  import { Check, ChevronLeft, ChevronRight } from '@lucide/svelte'
  import { dayName, daysIn, monthName, monthOf, weekdayOf, WEEKDAYS } from '@shared/base/days'
  import { distinct, groupBy } from '@shared/base/lists'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { linkTo, type Entry } from './listing'
  import type { Progress } from './progress'

  const { progress, today }: { progress: Map<Entry, Progress | undefined>; today: string } =
    $props()

  const byDay = $derived(groupBy(progress.keys(), ({ date }) => date))
  const months = $derived(distinct([...byDay.keys()].flatMap((day) => (day ? monthOf(day) : []))))
  const at = $derived(chosen ? months.indexOf(chosen) : months.length - 1)
</script>

<section class="boxed" aria-label="Calendar">
  <div class="row">
    <IconButton
      icon={ChevronLeft}
      label="Earlier month"
      disabled={at === 0}
      onclick={() => (chosen = months[at - 1])}
    />
    <h2 class="grow" aria-live="polite">{monthName(months[at])}</h2>
    <IconButton
      icon={ChevronRight}
      label="Later month"
      disabled={at === months.length - 1}
      onclick={() => (chosen = months[at + 1])}
    />
  </div>
  <div class="days">
    {#each WEEKDAYS as name (name)}<small class="quiet" aria-hidden="true">{name}</small>{/each}
    {#each daysIn(months[at]) as day, i (day)}
      {const entries = $derived(byDay.get(day))}
      {#if entries}
        {const unsolved = $derived(entries.find((entry) => !progress.get(entry)?.result))}
        {const state = $derived(unsolved ? progress.get(unsolved) && 'started' : 'solved')}
        <a
          class={['day', state]}
          style:grid-column={weekdayOf(day) + 1}
          href={linkTo(unsolved ?? entries[0])}
          aria-label="{dayName(day)}{state ? `, ${state}` : ''}"
          aria-current={day === today && 'date'}
        >
          {i + 1}
          {#if !unsolved}<Check size={11} strokeWidth={3.5} />{/if}
        </a>
      {:else}
        <span class="day quiet" style:grid-column={weekdayOf(day) + 1} aria-hidden="true">
          {i + 1}
        </span>
      {/if}
    {/each}
  </div>
</section>

<style>
  section {
    align-self: center;
    width: min(100%, 420px);
    padding: 6px 10px 10px;
    border-radius: 14px;
    text-align: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 4px;
  }

  .day {
    display: grid;
    place-content: center;
    place-items: center;
    height: 40px;
    border: 2px solid transparent;
    border-radius: 10px;
    line-height: 1.1;
  }

  a.day {
    background: var(--accent-wash);
    font-weight: 600;
  }

  a.started {
    border: 2px dashed var(--accent);
  }

  a.solved {
    background: var(--good-wash);
    color: var(--good);
  }

  a[aria-current='date'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
