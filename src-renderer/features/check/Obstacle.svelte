<script lang="ts">
  import type { Advice } from '@shared/puzzles/advice'
  import { coauthor } from './coauthor.svelte'
  import Gallery from './Gallery.svelte'

  const { advice }: { advice: Advice } = $props()
</script>

<p class="note" data-tone="plain">{advice.obstacle}</p>
{#if advice.compromise}
  {const { label, suggestion } = $derived(advice.compromise)}
  <h4 class="small">{label}</h4>
  <Gallery {label} suggestions={[suggestion]} onchoose={coauthor.choose} />
{/if}

<style>
  h4 {
    margin: 6px 0 2px;
  }
</style>
