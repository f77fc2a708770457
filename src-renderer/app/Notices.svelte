<script lang="ts">
  import { notices } from '@renderer/document/notices.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'

  function dismiss() {
    if (notices.error) notices.error = null
    else notices.warnings = []
  }
</script>

<!-- Escape closes the dialog itself, so the warnings that wait behind an error need their own. -->
{#key !notices.error}
  {#if notices.error || notices.warnings.length > 0}
    <Modal title={notices.error ? 'That did not work' : 'Please note'} onclose={dismiss}>
      <p class="written" role="alert">{notices.error ?? notices.warnings.join('\n\n')}</p>
      {#if notices.error}<p class="quiet">Your open work is unchanged.</p>{/if}
      {#snippet footer()}<button class="button primary" onclick={dismiss}>OK</button>{/snippet}
    </Modal>
  {/if}
{/key}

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
