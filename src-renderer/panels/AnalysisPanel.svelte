<script lang="ts">
  import { Tabs } from 'bits-ui'
  import type { Puzzle } from '@shared/kinds'
  import { playtest } from '../state/playtest.svelte'
  import { TABS, view } from '../state/view.svelte'
  import CheckTab from './CheckTab.svelte'
  import Details from './Details.svelte'
  import LogicTab from './LogicTab.svelte'
  import PlayTab from './PlayTab.svelte'

  import SolverSection from './SolverSection.svelte'
  import VerdictCard from './VerdictCard.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()
</script>

<aside class="stack" aria-label="Analysis">
  <VerdictCard />
  <Tabs.Root class="stack grow analysis-tabs" bind:value={view.tab}>
    <Tabs.List class="tab-list">
      {#each Object.entries(TABS) as [value, label] (value)}
        <Tabs.Trigger {value}>{label}</Tabs.Trigger>
      {/each}
    </Tabs.List>
    <Tabs.Content class="stack scrolls" value={view.tab}>
      {#if view.tab === 'check'}
        <CheckTab {puzzle} />
      {:else if view.tab === 'logic'}
        <LogicTab />
      {:else if playtest.game}
        <PlayTab game={playtest.game} />
      {:else}
        <Details {puzzle} />
        <SolverSection />
      {/if}
    </Tabs.Content>
  </Tabs.Root>
</aside>

<style>
  aside {
    min-height: 0;
    padding: 14px 14px 0;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  aside :global(.analysis-tabs) {
    gap: 0;
    min-height: 0;
  }

  aside :global([role='tabpanel']) {
    gap: 14px;
    margin: 0 -14px;
    padding: 14px;
    outline-offset: -3px;
  }
</style>
