<script lang="ts">
  import { Popover } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    class?: string
    /** The button's name, if its face does not give it. */
    label?: string
    /** The name of what it opens. */
    title: string
    /** The place, look and events of what it opens. */
    popover?: Popover.ContentProps
    open?: boolean
    face: Snippet
    children: Snippet
  }

  let {
    class: look = 'button',
    label,
    title,
    popover,
    open = $bindable(false),
    face,
    children,
  }: Props = $props()
</script>

<Popover.Root bind:open>
  <Popover.Trigger class={look} aria-label={label} title={label}>{@render face()}</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      role="dialog"
      aria-label={title}
      side="top"
      sideOffset={6}
      collisionPadding={8}
      {...popover}
      class={['menu', popover?.class]}
    >
      {@render children()}
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>
