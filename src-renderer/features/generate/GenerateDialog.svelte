<script lang="ts">
  import { onDestroy } from 'svelte'
  import { MAX_PACK_PUZZLES } from '@shared/puzzles/pack'
  import { doc } from '@renderer/document/document.svelte'
  import { view } from '@renderer/document/view.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Modal from '@renderer/ui/widgets/Modal.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import { generation } from './generation.svelte'
  import GenerationProgress from './GenerationProgress.svelte'
  import { PLAN_LABELS } from './plans'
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
      <Select
        label="Plan"
        unset="All alike"
        options={PLAN_LABELS}
        bind:value={() => generation.plan, (plan) => generation.choosePlan(plan)}
      />
      {#if !generation.series}
        <Input
          label="How many"
          type="number"
          required
          min="1"
          max={MAX_PACK_PUZZLES}
          bind:value={generation.count}
        />
      {/if}
      <Input label="Seed" placeholder="Random" bind:value={generation.seed} />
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
