<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    class?: string
    label?: string
    items: { label: string; action(): void }[]
    children: Snippet
  }

  const { class: look = 'button', label, items, children }: Props = $props()
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={look} aria-label={label} title={label}>
    {@render children()}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="menu" sideOffset={4} collisionPadding={8} preventScroll={false}>
      {#each items as item (item.label)}
        <DropdownMenu.Item class="row" onSelect={item.action}>
          {item.label}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
