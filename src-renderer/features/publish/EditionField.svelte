<script lang="ts">
  import { Trash } from '@lucide/svelte'
  import { editionNames } from '@shared/publish/editions'
  import { doc } from '@renderer/document/document.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import type { Choices } from './choices.svelte'

  const { choices }: { choices: Choices } = $props()

  const names = $derived(editionNames(doc.details))
</script>

<div class="row">
  <label class="row grow">
    <span class="quiet">Edition</span>
    <select
      class="grow"
      aria-label="Edition"
      bind:value={() => choices.edition, (edition) => (choices.edition = edition)}
    >
      {#each names as name, i (i)}<option value={i}>{name}</option>{/each}
    </select>
  </label>
  {#if choices.edition > 0}
    <IconButton icon={Trash} label="Delete this edition" onclick={() => choices.removeEdition()} />
  {/if}
</div>
