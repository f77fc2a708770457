<script lang="ts">
  import { plural } from '@shared/base/words'
  import type { TechniqueEntry } from '@shared/puzzles/logic'
  import { live } from '@renderer/analysis/live.svelte'
  import { Query } from '@renderer/analysis/query.svelte'
  import { soFar } from '@renderer/analysis/so-far.svelte'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { usableTechniques } from '@renderer/analysis/techniques'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import CeilingField from '../generate/CeilingField.svelte'
  import { ADDED_COLOUR, showsStuck, STUCK_COLOUR, summaryOf } from './forced'

  const techniques = new Query<readonly TechniqueEntry[]>(
    () => soFar.isOn && live.key,
    usableTechniques,
    { lingers: () => doc.puzzle?.kind },
  ).follow()

  const forced = $derived(soFar.query.shown)
  const summary = $derived(forced && summaryOf(forced))
  /** The whole path begins with the steps so far. */
  const next = $derived(soFar.query.value && solvePath.steps[soFar.query.value.steps.length])
</script>

<section class="so-far stack tight" aria-label="Logic so far">
  <div class="row">
    <Checkbox
      label="Logic so far"
      role="switch"
      bind:checked={() => view.preferences.showsLogic, (on) => view.prefer({ showsLogic: on })}
    />
    {#if soFar.isOn}<CeilingField bind:upTo={soFar.upTo} techniques={techniques.shown ?? []} />{/if}
  </div>
  {#if soFar.isOn}
    <div class="quiet small status" aria-live="polite" aria-busy={soFar.query.isWorking}>
      {#if soFar.query.error}<p>It failed: {soFar.query.error}.</p>
      {:else if !forced || !summary}<p>Working…</p>
      {:else}
        <p class="row">
          {#if showsStuck(forced)}<i class="dot" style:background={STUCK_COLOUR}></i>{/if}
          <span>
            {#if forced.logical}This much solves the board.
            {:else if forced.isBroken}Contradiction{forced.steps.length > 0
                ? `. ${forced.steps.at(-1)?.text}`
                : ' among the givens.'}
            {:else}
              {plural(summary.settled.length, 'cell')} settled; {forced.stopped
                ? 'stopped'
                : 'stuck'} with {summary.open.length} open.
              {#if next}
                <button class="link" onclick={() => (solvePath.place = forced.steps.length + 1)}>
                  Next: {next.technique}
                </button>
              {/if}
            {/if}
          </span>
        </p>
        {#if forced.before && !forced.isBroken}
          <p class="row">
            {#if summary.added.length > 0}
              <i class="dot" style:background={ADDED_COLOUR}></i>
              The last edit narrowed {plural(summary.added.length, 'cell')}.
            {:else}The last edit added nothing.{/if}
          </p>
        {/if}
      {/if}
    </div>
  {/if}
</section>

<style>
  .so-far {
    flex: none;
  }

  .so-far :global(label) {
    flex: none;
    min-height: 30px;
  }

  /* The steps below stay where they are from one stroke to the next. */
  .status {
    min-height: 4.4em;
  }

  .status .row {
    align-items: baseline;
  }
</style>
