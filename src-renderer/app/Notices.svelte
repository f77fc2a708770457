<script lang="ts">
  import { notices } from '@renderer/document/notices.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'

  const dismiss = () => (notices.error = null)
  const acknowledge = () => (notices.warnings = [])
</script>

{#if notices.error}
  <Modal title="That did not work" onclose={dismiss}>
    <p role="alert">{notices.error}</p>
    <p class="quiet">Your open work is unchanged.</p>
    {#snippet footer()}
      <button class="button primary" onclick={dismiss}>OK</button>
    {/snippet}
  </Modal>
{:else if notices.warnings.length > 0}
  <Modal title="Please note" onclose={acknowledge}>
    <p role="alert">{notices.warnings.join('\n\n')}</p>
    {#snippet footer()}
      <button class="button primary" onclick={acknowledge}>OK</button>
    {/snippet}
  </Modal>
{/if}

<div aria-live="polite">
  <!-- A popover, shown afresh for each text, so that it is above any open dialog. -->
  {#key notices.toast}
    {#if notices.toast}
      <p class="toast" popover="manual" {@attach (toast) => toast.showPopover()}>{notices.toast}</p>
    {/if}
  {/key}
</div>

<style>
  [role='alert'] {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }

  .toast {
    margin: 6px auto auto;
    padding: 8px 14px;
    border: none;
    border-radius: 10px;
    background: var(--text);
    color: var(--panel);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
