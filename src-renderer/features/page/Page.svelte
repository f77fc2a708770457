<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { dayName, today } from '@shared/base/days'
  import { distinct } from '@shared/base/lists'
  import { CONTENTS } from '@shared/board/schedule'
  import type { PlayablePack } from '@shared/puzzles/playable'
  import { titleOf } from '@shared/puzzles/puzzle'
  import Contents from './Contents.svelte'
  import { entriesOf, entryAt, headingOf, isOut, linkTo } from './listing'
  import PuzzlePage from './PuzzlePage.svelte'
  import { keepSettings } from './settings.svelte'

  const { pack }: { pack: PlayablePack } = $props()

  const MINUTE = 60_000

  const all = entriesOf(untrack(() => pack))
  const isEmbedded = new URLSearchParams(location.search).has('embed')

  // Back leads to the puzzle that was open, though the day has turned. A reload asks for today's.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (arrival?.type !== 'back_forward') history.replaceState(null, '')
  const addressNow = (): string => (location.hash || (history.state ?? '')).slice(1)

  function askedFor() {
    const latest = isEmbedded ? all.findLast((entry) => isOut(entry, today()))?.date : undefined
    return (
      entryAt(all, addressNow(), latest ?? today()) ??
      (isEmbedded && !addressNow() ? all[0] : undefined)
    )
  }

  let day = $state(today())
  /** The puzzle is named in the address, so that links, Back and reloading work. */
  let asked = $state.raw(askedFor())
  let address = $state(addressNow())
  let listScroll = 0

  const entries = $derived(all.filter((entry) => isOut(entry, day)))
  const open = $derived(asked && isOut(asked, day) ? asked : undefined)
  const awaited = $derived(asked ?? (entries.length === 0 ? all[0] : undefined))

  const notice = $derived.by(() => {
    if (awaited?.date)
      return `${asked ? 'That' : 'The first'} puzzle comes out on ${dayName(awaited.date)}.`
    if (address && address !== CONTENTS)
      return 'That link is to a puzzle that is not on this page. It may not be out yet, or may have been taken down.'
  })

  keepSettings()
  history.scrollRestoration = 'manual'

  $effect(() => {
    const timer = setInterval(() => (day = today()), MINUTE)
    return () => clearInterval(timer)
  })

  $effect(() => {
    // A link by number would go astray in the next edition.
    if (open) history.replaceState(linkTo(open), '', location.hash ? linkTo(open) : undefined)
    const names = [open && (all.length > 1 ? headingOf(open) : titleOf(open.puzzle)), pack.title]
    document.title = distinct(names.filter(Boolean)).join(' · ')
  })

  async function onhashchange() {
    const left = open
    if (!left) listScroll = scrollY
    day = today()
    asked = askedFor()
    address = addressNow()
    await tick()
    scrollTo(0, open || notice ? 0 : listScroll)
    if (!left || open || notice) return
    const links = [...document.querySelectorAll<HTMLAnchorElement>('section a')].filter(
      ({ hash }) => hash === linkTo(left),
    )
    const shown = links.find((link) => link.getBoundingClientRect().bottom > 0)
    ;(shown ?? links[0])?.focus({ preventScroll: !!left.date })
  }
</script>

<svelte:window {onhashchange} />
<svelte:document onvisibilitychange={() => (day = today())} />

{#if open}
  {#key open}<PuzzlePage
      entry={open}
      {entries}
      {pack}
      isAlone={all.length === 1 || isEmbedded}
    />{/key}
{:else}
  <Contents {pack} {entries} today={day} {notice} />
{/if}
