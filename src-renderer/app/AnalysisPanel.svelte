<script lang="ts">
  import { Tabs } from 'bits-ui'
  import type { Puzzle } from '@shared/kinds'
  import { TABS, view } from '@renderer/document/view.svelte'
  import CheckTab from '@renderer/features/check/CheckTab.svelte'
  import VerdictCard from '@renderer/features/check/VerdictCard.svelte'
  import Details from '@renderer/features/edit/Details.svelte'
  import SolverSection from '@renderer/features/lab/SolverSection.svelte'
  import LogicTab from '@renderer/features/logic/LogicTab.svelte'
  import PlayTab from '@renderer/features/play/PlayTab.svelte'
  import { playtest } from '@renderer/features/play/playtest.svelte'
  import RulesTab from '@renderer/features/rules/RulesTab.svelte'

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
      {:else if view.tab === 'rules'}
        <RulesTab {puzzle} />
      {:else if playtest.game}
        <PlayTab />
      {:else}
        <Details {puzzle} />
        {#if view.isAdvanced}<SolverSection />{/if}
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

  aside :global([role='tab']) {
    flex: auto;
    padding: 0 4px;
  }

  aside :global([role='tabpanel']) {
    gap: 14px;
    margin: 0 -14px;
    padding: 14px;
    outline-offset: -3px;
  }
</style>
