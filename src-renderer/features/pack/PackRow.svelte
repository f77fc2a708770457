<script lang="ts">
  import { CopyX } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import { captionOf, titleOf } from '@shared/puzzles/puzzle'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { live } from '@renderer/analysis/live.svelte'
  import { doc, type Entry } from '@renderer/document/document.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import { lookNameOf, VERDICT_LOOKS } from '@renderer/ui/widgets/verdict-looks'
  import VerdictIcon from '@renderer/ui/widgets/VerdictIcon.svelte'
  import { browser } from './browser.svelte'

  const { entry, index }: { entry: Entry; index: number } = $props()

  const puzzle = $derived(entry.puzzle)
  /** The thumbnail waits for the brush to rest, which leaves each frame to the board. */
  const REST_MS = 150
  let pictured = $state.raw(untrack(() => puzzle))
  $effect(() => {
    const next = puzzle
    const timer = setTimeout(() => (pictured = next), REST_MS)
    return () => clearTimeout(timer)
  })

  const facts = $derived(appraisals.factsOf(entry))
  const verdict = $derived(
    lookNameOf((index === doc.index && live.judgement?.verdict) || facts?.verdict, puzzle),
  )
  const look = $derived(VERDICT_LOOKS[verdict])
  const repeat = $derived(facts && browser.repeatAt(index))
</script>

<Thumbnail puzzle={pictured} size={56} />
<div class="grow">
  <p class="clipped"><span class="quiet">{index + 1}</span> <strong>{titleOf(puzzle)}</strong></p>
  {#if repeat}
    <p class="small row toned" data-tone="caution" title={repeat}>
      <CopyX size={13} /> <span class="clipped">{repeat}</span>
    </p>
  {:else if puzzle.title?.trim()}
    <p class="small quiet clipped">{captionOf(puzzle)}</p>
  {/if}
  <p class="small row toned" data-tone={look.tone} data-badge={verdict}>
    <VerdictIcon {verdict} size={13} />
    {look.label}
    {#if facts?.difficulty && verdict !== 'draft'}<span class="quiet clipped">
        · {facts.difficulty}
      </span>{/if}
  </p>
</div>

<style>
  .row {
    gap: 4px;
  }
</style>
