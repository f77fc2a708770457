<script lang="ts">
  import { messageOf } from '@shared/base/words'
  import { doc } from '@renderer/document/document.svelte'
  import { notices } from '@renderer/document/notices.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { exportProgram, programOf } from './program'

  const { onclose }: { onclose(): void } = $props()

  const save = () => notices.guard(async () => (await exportProgram()) && onclose())
</script>

<Modal title="ASP program" width={780} {onclose}>
  {#if doc.puzzle}
    <p class="quiet">
      Export this program and run
      <code>clingo FILE.lp 2</code>: one answer means that the puzzle is unique.
    </p>
    {#await programOf(doc.puzzle)}
      <textarea readonly aria-label="Program" aria-busy="true"></textarea>
    {:then program}
      <textarea readonly aria-label="Program" value={program}></textarea>
    {:catch error}
      <p role="alert">{messageOf(error)}</p>
    {/await}
  {:else}
    <p class="quiet">Add a puzzle to see its program.</p>
  {/if}
  {#snippet footer()}
    <button class="button primary" disabled={!doc.puzzle} onclick={save}>Export…</button>
  {/snippet}
</Modal>

<style>
  textarea,
  code {
    font:
      12px/1.5 ui-monospace,
      monospace;
  }

  textarea {
    height: 60vh;
    padding: 10px 12px;
    background: var(--sunken);
    resize: none;
    scrollbar-width: thin;
  }
</style>
