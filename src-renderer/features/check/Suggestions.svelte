<script lang="ts">
  import type { Advice, Suggestion } from '@shared/puzzles/advice'
  import type { Query } from '@renderer/analysis/query.svelte'
  import { coauthor } from './coauthor.svelte'
  import Gallery from './Gallery.svelte'
  import Obstacle from './Obstacle.svelte'
  import Searching from './Searching.svelte'

  interface Props {
    advice: Query<Advice>
    label: string
    /** Lower comes first. Between equals the search's own order holds. */
    rank(suggestion: Suggestion, all: Suggestion[]): number
  }

  const { advice, label, rank }: Props = $props()

  const found = $derived(advice.value?.suggestions ?? [])
  const suggestions = $derived(found.toSorted((a, b) => rank(a, found) - rank(b, found)))
</script>

{#if suggestions.length > 0}
  <Gallery {label} {suggestions} onchoose={coauthor.choose} />
  {#if advice.isWorking}<Searching text="Looking for more…" />{/if}
{:else if advice.isWorking}
  <Searching text="Looking…" searched={advice.value?.searched} />
{:else if advice.error}
  <p class="note" data-tone="plain">The search failed: {advice.error}.</p>
{:else if advice.value}
  <Obstacle advice={advice.value} />
{/if}
