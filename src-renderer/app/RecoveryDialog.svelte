<script lang="ts">
  import { plural } from '@shared/base/words'
  import type { OpenedPack } from '@shared/protocol/ipc'
  import { UNTITLED_PACK } from '@shared/puzzles/pack'
  import Modal from '@renderer/ui/widgets/Modal.svelte'

  const { unsaved, decide }: { unsaved: OpenedPack; decide(restores: boolean): void } = $props()

  const title = $derived(unsaved.pack.title || UNTITLED_PACK)
  const count = $derived(plural(unsaved.pack.puzzles.length, 'puzzle'))
  const restore = () => decide(true)
</script>

<!-- Closing restores too: only a deliberate click throws work away. -->
<Modal title="Restore your unsaved work?" onclose={restore}>
  <p>Regent was stopped before “{title}” was saved. It has {count}.</p>
  {#if unsaved.warning}<p class="note written" data-tone="caution">{unsaved.warning}</p>{/if}
  {#snippet footer()}
    <button class="button" onclick={() => decide(false)}>Discard</button>
    <!-- svelte-ignore a11y_autofocus -->
    <button class="button primary" autofocus onclick={restore}>Restore</button>
  {/snippet}
</Modal>
