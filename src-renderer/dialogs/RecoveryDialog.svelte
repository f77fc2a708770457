<script lang="ts">
  import { plural } from '@shared/words'
  import { autosave } from '../state/autosave.svelte'
  import { notices } from '../state/notices.svelte'
  import Modal from '../widgets/Modal.svelte'

  const { title, count }: { title: string; count: number } = $props()

  const restore = () => notices.guard(() => autosave.restore())
</script>

<!-- Closing restores too: only a deliberate click throws work away. -->
<Modal title="Restore your unsaved work?" onclose={restore}>
  <p>
    Regent was stopped before “{title || 'Untitled pack'}” was saved. It has {plural(
      count,
      'puzzle',
    )}.
  </p>
  {#snippet footer()}
    <button class="button" onclick={() => (autosave.found = undefined)}>Discard</button>
    <!-- svelte-ignore a11y_autofocus -->
    <button class="button primary" autofocus onclick={restore}>Restore</button>
  {/snippet}
</Modal>
