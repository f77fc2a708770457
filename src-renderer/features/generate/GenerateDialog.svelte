<script lang="ts">
  import { onDestroy } from 'svelte'
  import { MAX_PACK_PUZZLES } from '@shared/puzzles/pack'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { generation } from './generation.svelte'
  import GenerationProgress from './GenerationProgress.svelte'
  import RequestForm from './RequestForm.svelte'

  const { onclose }: { onclose(): void } = $props()

  generation.open()
  onDestroy(() => (generation.error = null))

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const lastId = doc.entries.reduce((most, { id }) => Math.max(most, id), 0)
    const isFine = await generation.start()
    if (view.dialog === 'generate' && isFine) {
      const firstNew = doc.entries.findIndex(({ id }) => id > lastId)
      if (firstNew >= 0) doc.select(firstNew)
      view.dialog = null
    } else if (!isFine) {
      view.dialog ??= 'generate'
    }
  }
</script>

<Modal title="Generate puzzles" width={500} fromTop {onclose}>
  <form id="generate" class="stack" {onsubmit}>
    <RequestForm bind:request={generation.request} />
    <div class="fields">
      <label class="field">
        <span>How many</span>
        <input
          type="number"
          required
          min="1"
          max={MAX_PACK_PUZZLES}
          bind:value={generation.count}
        />
      </label>
      <label class="field">
        <span>Seed</span>
        <input placeholder="Random" bind:value={generation.seed} />
      </label>
    </div>
  </form>
  {#if generation.error}<p class="note" data-tone="bad" role="alert">{generation.error}</p>{/if}
  {#snippet footer()}
    {#if generation.progress}
      <GenerationProgress {...generation.progress} />
      <button class="button" onclick={onclose}>Keep working</button>
    {:else}
      <button class="button primary" form="generate">Generate</button>
    {/if}
  {/snippet}
</Modal>
