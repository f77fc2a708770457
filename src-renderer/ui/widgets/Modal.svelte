<script lang="ts">
  import { X } from '@lucide/svelte'
  import type { Snippet } from 'svelte'
  import IconButton from './IconButton.svelte'

  interface Props {
    title: string
    width?: number
    /** For a dialog whose height changes, so that what is at its top stays under the pointer. */
    fromTop?: boolean
    onclose(): void
    children: Snippet
    footer?: Snippet
  }

  const { title, width = 460, fromTop = false, onclose, children, footer }: Props = $props()
  const id = $props.id()
  const opener = document.activeElement
  let dialog: HTMLDialogElement

  $effect(() => {
    const shown = dialog
    shown.showModal()
    // The browser focuses the first of a group of radio buttons, and not the chosen one.
    const group = document.activeElement?.closest('[role=radiogroup]')
    group?.querySelector<HTMLElement>('[aria-checked=true]')?.focus()
    return () => {
      shown.close()
      // The browser gives the focus back only if the dialog is still in the page.
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus()
    }
  })
</script>

<dialog
  bind:this={dialog}
  class={['boxed', { 'from-top': fromTop }]}
  style:width="{width}px"
  aria-labelledby={id}
  oncancel={onclose}
>
  <h2 {id}>{title}</h2>
  <div class="body stack scrolls">{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  <span class="close"><IconButton icon={X} label="Close" onclick={onclose} /></span>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 32px);
    max-height: calc(100dvh - 32px);
    padding: 0;
    border-radius: 14px;
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog[open].from-top {
    --top: max(16px, 50vh - 290px);
    max-height: calc(100vh - var(--top) - 16px);
    margin-top: var(--top);
  }

  dialog::backdrop {
    background: rgb(14 12 24 / 45%);
  }

  h2 {
    padding: 16px 56px 8px 20px;
    font-size: 16px;
  }

  .close {
    position: absolute;
    top: 13px;
    right: 12px;
  }

  .body {
    gap: 14px;
    padding: 6px 20px 20px;
  }

  .body:focus-visible {
    border-radius: 14px;
    outline-offset: -3px;
  }

  footer > :global(label) {
    margin-right: 8px;
  }

  footer {
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
</style>
