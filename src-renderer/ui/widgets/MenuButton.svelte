<script lang="ts" generics="Item extends { label: string; action(): void }">
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    class?: string
    label?: string
    items: Item[]
    /** Goes before an item's label. */
    picture?: Snippet<[Item]>
    children: Snippet
  }

  const { class: look = 'button', label, items, picture, children }: Props = $props()
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={look} aria-label={label} title={label}>
    {@render children()}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="menu" sideOffset={4} collisionPadding={8} preventScroll={false}>
      {#each items as item (item.label)}
        <DropdownMenu.Item class="row" onSelect={item.action}>
          {@render picture?.(item)}{item.label}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
