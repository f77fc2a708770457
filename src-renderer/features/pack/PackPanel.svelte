<script lang="ts">
  import { Ellipsis, Plus, Sparkles } from '@lucide/svelte'
  import { plural } from '@shared/base/words'
  import { ARRANGING_COMMANDS } from '@shared/protocol/commands'
  import { faultsIn } from '@shared/puzzles/earlier'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { earlier } from '@renderer/analysis/earlier.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { menuItems, run } from '@renderer/ui/commands'
  import MenuButton from '@renderer/ui/widgets/MenuButton.svelte'
  import { generation } from '../generate/generation.svelte'
  import GenerationProgress from '../generate/GenerationProgress.svelte'
  import AddPuzzle from './AddPuzzle.svelte'
  import { browser } from './browser.svelte'
  import PackFilter from './PackFilter.svelte'
  import PackList from './PackList.svelte'
  import PackRow from './PackRow.svelte'

  const unique = $derived(
    appraisals.all.filter((facts) => facts?.verdict === 'unique' && !facts.isDraft).length,
  )

  const unread = $derived(faultsIn(earlier.packs ?? []).length)

  const items = menuItems(
    'duplicate',
    'remove',
    'table',
    'calendar',
    'overview',
    'addFiles',
    ...ARRANGING_COMMANDS,
    'removeDuplicates',
    'earlier',
    'nextVolume',
  )
</script>

<nav aria-label="Pack">
  <div class="head row">
    <AddPuzzle class="button"><Plus size={15} /> Add</AddPuzzle>
    <button class="button grow" aria-label="Generate puzzles" onclick={() => run('generate')}>
      <Sparkles size={15} /> Generate
    </button>
    <MenuButton class="icon-button" label="Organise the pack" {items}>
      <Ellipsis size={17} />
    </MenuButton>
  </div>
  <PackFilter />
  <PackList rowHeight={72}>
    {#snippet content(index)}<PackRow entry={doc.entries[index]} {index} />{/snippet}
  </PackList>
  {#if unread > 0}
    <button class="footing link" data-tone="bad" onclick={() => run('earlier')}>
      {plural(unread, 'earlier pack')} could not be read
    </button>
  {/if}
  {#if generation.progress}
    <div class="footing row"><GenerationProgress {...generation.progress} /></div>
  {/if}
  {#if browser.isFiltering}
    <p class="footing row" aria-live="polite">
      <span class="grow">{plural(browser.shown.length, 'match', 'matches')}</span>
      <button class="link" onclick={() => browser.showAll()}>Show all</button>
    </p>
  {/if}
  <p class="footing tally quiet">
    {plural(doc.count, 'puzzle')},
    {#if doc.chosen.length > 1}
      {doc.chosen.length.toLocaleString('en')} selected
    {:else}
      {unique.toLocaleString('en')} unique
    {/if}
  </p>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .head {
    gap: 4px;
    padding: 10px 8px 8px 12px;
  }

  .link {
    background: var(--wash);
    color: var(--tone);
    text-align: left;
  }
</style>
