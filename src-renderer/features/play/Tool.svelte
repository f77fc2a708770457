<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { Icon } from '@renderer/ui/widgets/icon'
  import Modal from '@renderer/ui/widgets/Modal.svelte'

  interface Props extends HTMLButtonAttributes {
    icon: Icon
    text: string
    /** A fuller name, for a screen reader. */
    label?: string
    /** What to ask before acting. */
    question?: { title: string; text: string; yes: string }
    onclick(): void
  }

  const { icon: Glyph, text, label, question, onclick, ...attributes }: Props = $props()

  let asked = $state.raw<typeof question>()
  const onclose = () => (asked = undefined)
  const press = () => (question ? (asked = question) : onclick())
</script>

<button class="icon-button" aria-label={label} onclick={press} {...attributes}>
  <Glyph size={19} />{text}
</button>

{#if asked}
  <Modal title={asked.title} width={340} {onclose}>
    <p>{asked.text}</p>
    {#snippet footer()}
      <button class="button" onclick={onclose}>Cancel</button>
      <button class="button primary" onclick={() => (onclose(), onclick())}>{asked?.yes}</button>
    {/snippet}
  </Modal>
{/if}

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
