<script lang="ts">
  import type { Advice } from '@shared/puzzles/advice'
  import type { Query } from '@renderer/analysis/query.svelte'
  import { focusBoard } from '@renderer/ui/board/focus'
  import { coauthor } from './coauthor.svelte'
  import { whileOn } from './spotlight'

  const { advice, label }: { advice: Query<Advice>; label: string } = $props()

  const suggestions = $derived(advice.value?.suggestions ?? [])

  /** A place in the list, whose suggestion may be replaced by a better one as the search goes on. */
  let pointedAt = $state(-1)

  $effect(() => {
    coauthor.preview = suggestions[pointedAt] ?? null
    return () => (coauthor.preview = null)
  })
</script>

{#if suggestions.length > 0}
  <ol class="flush" aria-label={label}>
    {#each suggestions as suggestion, i (i)}
      <li>
        <button
          class="list-button"
          {...whileOn(
            () => (pointedAt = i),
            () => (pointedAt = -1),
          )}
          onclick={() => {
            coauthor.apply(suggestion)
            focusBoard()
          }}
        >
          <span class="grow">{suggestion.text}</span>
          {#if suggestion.difficulty}
            <span class="grade">{suggestion.difficulty} {suggestion.score?.toFixed(1)}</span>
          {/if}
        </button>
      </li>
    {/each}
  </ol>
{:else if advice.isWorking}
  <p class="quiet">Looking…</p>
{:else if advice.error}
  <p class="note" data-tone="plain">The search failed: {advice.error}.</p>
{:else if advice.value}
  <p class="note" data-tone="plain">{advice.value.obstacle}</p>
{/if}

<style>
  .grade {
    padding: 1px 7px;
    border-radius: 9px;
    background: var(--sunken);
    color: var(--quiet);
    font-size: 11.5px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
