<script lang="ts">
  import { CircleAlert, CircleCheck, TriangleAlert } from '@lucide/svelte'
  import { Toolbar } from 'bits-ui'
  import { plural } from '@shared/base/words'
  import { stoppedIn } from '@shared/publish/preflight'
  import { titleOf } from '@shared/puzzles/puzzle'
  import type { Exporting } from './exporting.svelte'

  const { exporting, onvisit }: { exporting: Exporting; onvisit(place: number): void } = $props()

  const MOST_SHOWN = 200

  const { choices, flaws, puzzles, places, proved } = $derived(exporting)
  const isText = $derived(!choices.publication)
  const ordered = $derived(
    (flaws ?? []).toSorted((a, b) => +b.stops - +a.stops || (a.index ?? -1) - (b.index ?? -1)),
  )
  const stopped = $derived(stoppedIn(ordered).size)
  const isStopped = $derived(ordered.some(({ stops }) => stops))
  const warnings = $derived(ordered.filter(({ stops }) => !stops).length)
  const summary = $derived.by(() => {
    if (!flaws) return isText || proved === puzzles.length ? 'Checking…' : 'Proving every puzzle…'
    const all = plural(stopped || puzzles.length, 'puzzle')
    if (isText) return stopped > 0 ? `${all} cannot be carried` : `${all} can be carried`
    if (choices.form === 'board') return 'Ready to print'
    if (isStopped) return stopped > 0 ? `${all} not ready` : 'The pack is not ready'
    const unproved = exporting.edition.proofs.filter(({ verdict }) => verdict !== 'unique').length
    return unproved > 0 ? `${all} ready, ${unproved} not proved` : `${all} proved unique`
  })
</script>

<section aria-label="Preflight" aria-busy={!flaws}>
  <div class="row" data-tone={isStopped ? 'bad' : 'good'}>
    {#if isStopped}<CircleAlert size={15} />{:else if flaws}<CircleCheck size={15} />{/if}
    <h3 aria-live="polite">{summary}</h3>
    {#if warnings > 0}<span class="quiet">· {plural(warnings, 'warning')}</span>{/if}
    {#if !isText && proved < puzzles.length}
      <progress class="grow" aria-label="Puzzles proved" value={proved} max={puzzles.length}
      ></progress>
      <span class="quiet">{proved} of {puzzles.length}</span>
    {/if}
  </div>
  <div class="scrolls" tabindex="-1">
    <Toolbar.Root orientation="vertical" aria-label="Findings">
      {#each ordered.slice(0, MOST_SHOWN) as { stops, text, index }, i (i)}
        {const Sign = $derived(stops ? CircleAlert : TriangleAlert)}
        <Toolbar.Button
          class="list-button"
          data-tone={stops ? 'bad' : 'caution'}
          onclick={() => index !== undefined && onvisit(places[index])}
        >
          <Sign size={15} aria-label={stops ? 'Problem' : 'Warning'} />
          {#if index !== undefined}
            <strong class="clipped">
              {places[index] + 1}. <bdi>{titleOf(puzzles[index])}</bdi>
            </strong>
          {/if}
          <span class="grow">{text}</span>
        </Toolbar.Button>
      {/each}
    </Toolbar.Root>
    {#if ordered.length > MOST_SHOWN}
      <p class="quiet">and {ordered.length - MOST_SHOWN} more</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    height: 96px;
  }

  .row,
  p {
    gap: 8px;
    padding: 0 8px;
  }

  .row > :global(svg) {
    color: var(--tone);
  }

  section :global(.list-button) {
    padding-block: 3px;
    outline-offset: -2px;
  }

  strong {
    max-width: 36%;
  }
</style>
