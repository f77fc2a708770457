<script lang="ts">
  import type { Puzzle } from '@shared/kinds'
  import Details from './Details.svelte'
  import Findings from './Findings.svelte'
  import Solutions from './Solutions.svelte'
  import SolverSection from './SolverSection.svelte'
  import VerdictCard from './VerdictCard.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()
</script>

<aside class="stack scrolls" aria-label="Analysis">
  <VerdictCard />
  <Solutions />
  <Findings {puzzle} />
  <SolverSection />
  <Details {puzzle} />
</aside>

<style>
  aside {
    gap: 14px;
    padding: 14px;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
