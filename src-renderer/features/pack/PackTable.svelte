<script lang="ts">
  import { ArrowDown, ArrowUp, CopyX } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import { appraisals } from '@renderer/analysis/appraisals.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { lookNameOf, VERDICT_LOOKS } from '@renderer/ui/widgets/verdict-looks'
  import VerdictIcon from '@renderer/ui/widgets/VerdictIcon.svelte'
  import { browser } from './browser.svelte'
  import { COLUMN_NAMES, COLUMNS, type ColumnName } from './columns'
  import PackList from './PackList.svelte'

  const { sorting } = $derived(browser)

  const Arrow = $derived(sorting?.isDescending ? ArrowDown : ArrowUp)

  function sortBy(column: ColumnName) {
    browser.sorting = { column, isDescending: sorting?.column === column && !sorting.isDescending }
  }
</script>

<div class="cells figures head">
  <button
    class="number"
    aria-label="Sort in the pack’s order"
    aria-pressed={!sorting}
    onclick={() => (browser.sorting = undefined)}
  >
    #
  </button>
  <span></span>
  {#each COLUMN_NAMES as column (column)}
    {const isSorted = $derived(sorting?.column === column)}
    <button
      class="row"
      aria-label="Sort by {column}"
      aria-pressed={isSorted}
      onclick={() => sortBy(column)}
    >
      {capitalized(column)}
      {#if isSorted}<Arrow size={13} />{/if}
    </button>
  {/each}
</div>
<PackList rowHeight={30}>
  {#snippet content(index)}
    {const entry = $derived(doc.entries[index])}
    {const item = $derived({ puzzle: entry.puzzle, facts: appraisals.factsOf(entry) })}
    {const verdict = $derived(lookNameOf(item.facts?.verdict, item.puzzle))}
    {const repeat = $derived(browser.repeatAt(index))}
    <div class="cells figures grow">
      <span class="number quiet">{index + 1}</span>
      <span
        class="row toned"
        role="img"
        aria-label={repeat ?? VERDICT_LOOKS[verdict].label}
        title={repeat ?? VERDICT_LOOKS[verdict].label}
        data-tone={repeat ? 'caution' : VERDICT_LOOKS[verdict].tone}
      >
        {#if repeat}<CopyX size={14} />{:else}<VerdictIcon {verdict} size={14} />{/if}
      </span>
      {#each COLUMN_NAMES as column (column)}
        {const text = $derived(COLUMNS[column].textOf(item))}
        <span class="clipped" title={text}><bdi>{text}</bdi></span>
      {/each}
    </div>
  {/snippet}
</PackList>

<style>
  .cells {
    display: grid;
    grid-template-columns: 38px 14px minmax(150px, 4fr) 2fr 122px 82px 1.6fr 1.6fr;
    align-items: center;
    gap: 9px;
  }

  .head {
    margin-bottom: 2px;
    padding: 0 15px;
    overflow: hidden;
    flex: none;
    border-bottom: 1px solid var(--line);
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }

  .head button {
    gap: 3px;
    min-width: 0;
    height: 30px;
    color: var(--quiet);
    font-weight: 600;
    outline-offset: -2px;
  }

  .head [aria-pressed='true'] {
    color: var(--accent);
  }

  .number {
    text-align: right;
  }
</style>
