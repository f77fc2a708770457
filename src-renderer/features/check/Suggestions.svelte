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
    isByLevel?: boolean
  }

  const { advice, label, isByLevel }: Props = $props()

  /** In changed cells, a ragged cell costs a half, and a one-cell region or a need to guess three. */
  const smallAndTidy = ({ cells, roughness, difficulty }: Suggestion): number =>
    cells.length + roughness / 2 + 3 * +((difficulty ?? 'insane') === 'insane')

  const A_LEVEL = 1e6

  /** The search lists the difficulties in the order that they are wanted. */
  const byLevel = (suggestion: Suggestion, all: Suggestion[]): number =>
    A_LEVEL * all.findIndex(({ difficulty }) => difficulty === suggestion.difficulty) +
    smallAndTidy(suggestion)

  /** Between equals the search's own order holds. */
  const rank = $derived(isByLevel ? byLevel : smallAndTidy)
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
