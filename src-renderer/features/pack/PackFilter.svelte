<script lang="ts">
  import { ListFilter } from '@lucide/svelte'
  import { capitalized } from '@shared/base/words'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import { browser, FACET_NAMES } from './browser.svelte'

  let isOpen = $state(false)
</script>

<search class="stack tight">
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
        <Select
          class={[
            !browser.filter[name] && 'quiet',
            ['technique', 'chapter'].includes(name) && 'wide',
          ]}
          aria-label="Filter by {name}"
          options={[['', capitalized(name)], ...browser.choicesOf(name)]}
          bind:value={browser.filter[name]}
        />
      {/each}
    </div>
    <Checkbox label="Only duplicates" bind:checked={browser.filter.duplicates} />
  {/if}
</search>

<style>
  search {
    padding: 0 8px 8px 12px;
  }

  .fields {
    gap: 6px;
    padding-right: 4px;
  }
</style>
