<script lang="ts">
  import { CircleCheck } from '@lucide/svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import { clockOf, helpOf } from '../play/attempt'
  import { detailsOf, headingOf, linkTo, type Entry } from './listing'
  import type { Progress } from './progress'

  const { entry, progress }: { entry: Entry; progress?: Progress } = $props()

  const SIZE = 68

  /** A phone has room for only so many canvases, so only the cards near the screen have one. */
  let isNear = $state(false)

  function watch(card: Element) {
    const observer = new IntersectionObserver(
      (changes) => (isNear = changes[changes.length - 1].isIntersecting),
      { rootMargin: '100%' },
    )
    observer.observe(card)
    return () => observer.disconnect()
  }
</script>

<a class="row boxed" href={linkTo(entry)} {@attach watch}>
  <span class="picture" style:width="{SIZE}px" style:height="{SIZE}px">
    {#if isNear}<Thumbnail puzzle={entry.puzzle} size={SIZE} />{/if}
  </span>
  <span class="words grow">
    <strong dir="auto">{headingOf(entry)}</strong>
    <span class="quiet">{detailsOf(entry)}</span>
    {#if progress?.result}
      {const help = $derived(helpOf(progress.result))}
      <span class="row solved">
        <CircleCheck size={14} /> Solved in {clockOf(progress.result)}{help && ` with ${help}`}
      </span>
    {:else if progress && progress.attempt.seconds !== null}
      <span class="link">Carry on from {clockOf(progress.attempt)}</span>
    {/if}
  </span>
</a>

<style>
  a {
    gap: 12px;
    height: 100%;
    padding: 10px;
  }

  a:hover {
    border-color: var(--accent);
  }

  .picture {
    flex: none;
  }

  .words {
    display: grid;
    gap: 2px;
    font-size: 13px;
  }

  strong {
    font-size: 15px;
    line-height: 1.3;
  }

  .solved {
    gap: 4px;
    color: var(--good);
  }
</style>
