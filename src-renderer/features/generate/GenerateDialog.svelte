<script lang="ts">
  import { onDestroy } from 'svelte'
  import { MAX_PACK_PUZZLES } from '@shared/puzzles/pack'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import { generation } from './generation.svelte'
  import GenerationProgress from './GenerationProgress.svelte'
  import { PLANS } from './plans'
  import RequestForm from './RequestForm.svelte'
  import SeriesForm from './SeriesForm.svelte'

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

<Modal title="Generate puzzles" width={540} fromTop {onclose}>
  <form id="generate" class="stack" {onsubmit}>
    <RequestForm />
    <hr />
    <div class="fields plan">
      <label class="field">
        <span>Plan</span>
        <select bind:value={() => generation.plan, (plan) => generation.choosePlan(plan)}>
          <option value={undefined}>All alike</option>
          {#each Object.entries(PLANS) as [name, { label }] (name)}
            <option value={name}>{label}</option>
          {/each}
        </select>
      </label>
      {#if !generation.series}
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
      {/if}
      <label class="field">
        <span>Seed</span>
        <input placeholder="Random" bind:value={generation.seed} />
      </label>
    </div>
    {#if generation.series}
      <SeriesForm bind:series={generation.series} request={generation.request} />
    {/if}
  </form>
  {#if generation.error}
    <p class="note" data-tone="bad" role="alert" {@attach (note) => note.scrollIntoView()}>
      {generation.error}
    </p>
  {/if}
  {#snippet footer()}
    {#if generation.progress}
      <GenerationProgress {...generation.progress} />
      <button class="button" onclick={onclose}>Keep working</button>
    {:else}
      <button class="button primary" form="generate">Generate</button>
    {/if}
  {/snippet}
</Modal>

<style>
  hr {
    width: 100%;
    margin: 2px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .plan {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
</style>
