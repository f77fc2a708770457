<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { distinct } from '@shared/base/lists'
  import type { PlayablePack } from '@shared/puzzles/playable'
  import { titleOf } from '@shared/puzzles/puzzle'
  import Contents from './Contents.svelte'
  import { dayName, today } from './days'
  import { entriesOf, entryAt, headingOf, isOut } from './listing'
  import PuzzlePage from './PuzzlePage.svelte'
  import { keepSettings } from './settings.svelte'

  const { pack }: { pack: PlayablePack } = $props()

  const MINUTE = 60_000

  const all = entriesOf(untrack(() => pack))
  const askedFor = () => entryAt(all, location.hash.slice(1), today())

  let day = $state(today())
  /** The puzzle is named in the address, so that links, Back and reloading work. */
  let asked = $state.raw(askedFor())
  let listScroll = 0

  const entries = $derived(all.filter((entry) => isOut(entry, day)))
  const open = $derived(asked && isOut(asked, day) ? asked : undefined)
  const awaited = $derived(asked ?? (entries.length === 0 ? all[0] : undefined))

  keepSettings()
  history.scrollRestoration = 'manual'

  $effect(() => {
    const timer = setInterval(() => (day = today()), MINUTE)
    return () => clearInterval(timer)
  })

  $effect(() => {
    // A link by number would go astray in the next edition.
    if (open && location.hash) history.replaceState(null, '', `#${open.id}`)
    const names = [open && (all.length > 1 ? headingOf(open) : titleOf(open.puzzle)), pack.title]
    document.title = distinct(names.filter(Boolean)).join(' · ')
  })

  async function onhashchange() {
    const left = open
    if (!left) listScroll = scrollY
    day = today()
    asked = askedFor()
    await tick()
    scrollTo(0, open ? 0 : listScroll)
    if (left && !open) document.querySelector<HTMLElement>(`li a[href='#${left.id}']`)?.focus()
  }
</script>

<svelte:window {onhashchange} />
<svelte:document onvisibilitychange={() => (day = today())} />

{#if open}
  {#key open}<PuzzlePage
      entry={open}
      {entries}
      title={pack.title}
      isAlone={all.length === 1}
    />{/key}
{:else}
  <Contents
    title={pack.title}
    {entries}
    today={day}
    notice={awaited?.date &&
      `${asked ? 'That' : 'The first'} puzzle comes out on ${dayName(awaited.date)}.`}
  />
{/if}
