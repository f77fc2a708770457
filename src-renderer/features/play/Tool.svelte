<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { Icon } from '@renderer/ui/widgets/icon'

  interface Props extends HTMLButtonAttributes {
    icon: Icon
    text: string
    /** A fuller name, for a screen reader. */
    label?: string
  }

  const { icon: Glyph, text, label, ...attributes }: Props = $props()
</script>

<button class="icon-button" aria-label={label} {...attributes}><Glyph size={19} />{text}</button>

<style>
  button.icon-button {
    flex: 0 1 68px;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
    height: 46px;
    font-size: clamp(10px, 2.9cqw, 11px);
    line-height: 1.2;
  }
</style>
