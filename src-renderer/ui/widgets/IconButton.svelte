<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { Icon } from './icon'

  interface Props extends HTMLButtonAttributes {
    icon: Icon
    label: string
    keys?: string
  }

  const { icon: Glyph, label, keys, ...attributes }: Props = $props()
</script>

<button
  type="button"
  class="icon-button"
  aria-label={label}
  title={keys ? `${label} (${keys})` : label}
  {...attributes}
>
  <Glyph size={17} />
</button>
