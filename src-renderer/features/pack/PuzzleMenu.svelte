<script lang="ts">
  import { ContextMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { menuItems } from '@renderer/ui/commands'
  import { withDetail } from './details'

  const { children }: { children: Snippet } = $props()

  const items = $derived([
    view.sheet
      ? { label: 'Open on the Board', action: () => (view.sheet = undefined) }
      : { label: 'Show in the Table', action: () => (view.sheet = 'table') },
    ...menuItems('duplicate', 'copyLink'),
    { label: 'Move to the Top', action: () => doc.moveBefore(0) },
    { label: 'Move to the End', action: () => doc.moveBefore(doc.count) },
    {
      label: 'Clear the Date',
      action: () => doc.editChosen((puzzle) => withDetail(puzzle, 'date')),
    },
    ...menuItems('remove'),
  ])
</script>

<ContextMenu.Root>
  <ContextMenu.Trigger style="display: contents" disabled={!doc.entry}>
    {@render children()}
  </ContextMenu.Trigger>
  <ContextMenu.Portal>
    <ContextMenu.Content class="menu" collisionPadding={8} preventScroll={false}>
      {#each items as { label, action } (label)}
        <ContextMenu.Item class="row" onSelect={action}>{label}</ContextMenu.Item>
      {/each}
    </ContextMenu.Content>
  </ContextMenu.Portal>
</ContextMenu.Root>
