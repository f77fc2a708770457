<script lang="ts">
  import { range } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Thumbnail from '@renderer/ui/board/Thumbnail.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import { browser } from './browser.svelte'
  import { sorted } from './columns'
  import { withDetail } from './details'
  import PackCalendar from './PackCalendar.svelte'
  import PackFilter from './PackFilter.svelte'
  import PackTable from './PackTable.svelte'
  import SharedDetails from './SharedDetails.svelte'
  import TitlePattern from './TitlePattern.svelte'

  const isTable = $derived(view.sheet === 'table')

  function keepOrder() {
    if (browser.sorting) doc.reorder(sorted(range(doc.count), browser.items(), browser.sorting))
    browser.sorting = undefined
  }
</script>

<main class={{ isTable }}>
  <div class="head row">
    <Segmented
      label="View"
      options={{ board: 'Board', table: 'Table', calendar: 'Calendar' }}
      bind:value={
        () => view.sheet ?? 'board', (name) => (view.sheet = name === 'board' ? undefined : name)
      }
    />
    {#if isTable}<div class="grow"><PackFilter /></div>{/if}
  </div>
  {#if isTable}
    <PackTable />
    <p class="footing row quiet">
      <span class="grow">
        {plural(browser.shown.length, 'puzzle')}{browser.isFiltering ? ` of ${doc.count}` : ''}, {doc
          .chosen.length} selected
      </span>
      {#if browser.sorting}<button class="link" onclick={keepOrder}>
          Make this the pack’s order
        </button>{/if}
    </p>
  {:else}
    <PackCalendar />
  {/if}
</main>
<aside class="stack scrolls" aria-label="Details">
  {#if doc.chosen.length === 1}
    <div class="picture"><Thumbnail puzzle={doc.selected} size={160} /></div>
    <TextEdit
      label="Title"
      value={doc.selected.title}
      onedit={(title, gesture) => doc.edit(withDetail(doc.selected, 'title', title), gesture)}
    />
  {/if}
  <SharedDetails hasPoints />
  <TitlePattern />
</aside>

<style>
  main {
    display: flex;
    flex-direction: column;
    background: var(--panel);
  }

  .isTable {
    grid-column: span 2;
  }

  .head {
    align-items: flex-start;
    min-height: 48px;
    padding: 10px 4px 0 12px;
  }

  aside {
    padding: 14px;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .picture {
    align-self: center;
  }
</style>
