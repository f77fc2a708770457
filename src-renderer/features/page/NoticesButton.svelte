<script lang="ts">
  import { NOTICES_ELEMENT_ID } from '@shared/publish/notices'
</script>

<button class="quiet" popovertarget={NOTICES_ELEMENT_ID}>Licences</button>

<style>
  button {
    align-self: center;
    padding: 4px 8px;
    font-size: 12px;
  }

  button:hover {
    text-decoration: underline;
  }

  :global(dialog[popover]) {
    width: min(680px, 90vw);
    max-height: 80dvh;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;
    font-size: 12px;
    overflow-wrap: anywhere;
    user-select: text;
  }

  :global(dialog[popover] header) {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  :global(dialog[popover] :is(p, hr)) {
    margin-top: 12px;
  }
</style>
