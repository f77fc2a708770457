<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import type { ClassValue } from 'svelte/elements'

  interface Props {
    class?: ClassValue
    label?: string
    items?: { label: string; action(): void }[]
    /** What the menu holds after the items, and the class that lays it out. */
    more?: Snippet
    menuClass?: string
    children: Snippet
  }

  const { class: look = 'button', label, items = [], more, menuClass, children }: Props = $props()
  let trigger = $state<HTMLElement | null>(null)
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger bind:ref={trigger} class={look} aria-label={label} title={label}>
    {@render children()}
  </DropdownMenu.Trigger>
  <!-- Nothing outside an open dialog can be reached. -->
  <DropdownMenu.Portal to={trigger?.closest('dialog') ?? undefined}>
    <DropdownMenu.Content
      class={['menu', menuClass]}
      strategy="fixed"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each items as { label, action } (label)}
        <DropdownMenu.Item class="row" onSelect={action}>{label}</DropdownMenu.Item>
      {/each}
      {@render more?.()}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
