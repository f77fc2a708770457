<script lang="ts">
  import { ListFilter } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { browser, FACET_NAMES } from './browser.svelte'

  let isOpen = $state(false)
</script>

<search class="stack">
  <div class="row">
    <input
      id="pack-search"
      class="grow"
      type="search"
      aria-label="Search the pack"
      placeholder="Search"
      bind:value={browser.filter.query}
    />
    <IconButton
      icon={ListFilter}
      label="Filters"
      aria-pressed={isOpen}
      onclick={() => (isOpen = !isOpen)}
    />
  </div>
  {#if isOpen}
    <div class="fields">
      {#each FACET_NAMES as name (name)}
        <select
          class={[!browser.filter[name] && 'quiet']}
          aria-label="Filter by {name}"
          bind:value={browser.filter[name]}
        >
          <option value="">{capitalized(name)}</option>
          {#each browser.choicesOf(name) as [value, label] (value)}<option {value}>
              {label}
            </option>{/each}
        </select>
      {/each}
    </div>
    <label class="row">
      <input type="checkbox" bind:checked={browser.filter.duplicates} /> Only duplicates
    </label>
  {/if}
</search>

<style>
  search {
    gap: 6px;
    padding: 0 8px 8px 12px;
  }

  .fields {
    gap: 6px;
    padding-right: 4px;
  }

  /* Techniques and chapters have long names. */
  select:nth-child(n + 7) {
    grid-column: span 2;
  }

  select.quiet {
    color: var(--quiet);
  }
</style>
