<script lang="ts">
  import type { Snippet } from 'svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'

  interface Props {
    title: string
    yes: string
    onyes(): void
    onclose(): void
    children: Snippet
  }

  const { title, yes, onyes, onclose, children }: Props = $props()

  function agree() {
    onclose()
    onyes()
  }
</script>

<Modal {title} width={340} {onclose}>
  <p>{@render children()}</p>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={agree}>{yes}</button>
  {/snippet}
</Modal>
