<script lang="ts">
  import { Shuffle, WandSparkles } from '@lucide/svelte'
  import { rulesOf } from '@shared/kinds'
  import { DIFFICULTIES } from '@shared/puzzles/logic'
  import { live } from '@renderer/analysis/live.svelte'
  import { usableTechniques } from '@renderer/analysis/techniques'
  import { doc } from '@renderer/document/document.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import DemandFields from '../generate/DemandFields.svelte'
  import LookFields from '../generate/LookFields.svelte'
  import { coauthor } from './coauthor.svelte'
  import { finishing } from './finishing.svelte'
  import Gallery from './Gallery.svelte'
  import Obstacle from './Obstacle.svelte'
  import Searching from './Searching.svelte'

  const { hasRegions }: { hasRegions: boolean } = $props()

  const heading = $derived(hasRegions ? 'Finish my painting' : 'Finish my puzzle')
  const { results, current, failure } = $derived(finishing)
</script>

<section class="stack tight" aria-label={heading}>
  <h3>{heading}</h3>
  <div class="row">
    <Select
      class="grow"
      aria-label="Difficulty to aim for"
      unset="Any difficulty"
      options={DIFFICULTIES}
      bind:value={finishing.difficulty}
    />
    <button
      class="button"
      onclick={() => (finishing.task.isRunning ? finishing.cancel() : finishing.start())}
    >
      {#if finishing.task.isRunning}Cancel
      {:else if results.length > 0}<Shuffle size={15} /> Another
      {:else}<WandSparkles size={15} /> Finish{/if}
    </button>
  </div>
  {#if doc.puzzle && rulesOf(doc.puzzle).pictureSide}
    <details>
      <summary class={[!finishing.look.style && !finishing.look.palette && 'quiet']}>Style</summary>
      <div class="stack"><LookFields bind:look={finishing.look} /></div>
    </details>
  {/if}
  <DemandFields subject={live.key} usable={usableTechniques} bind:demands={coauthor.demands} />
  <div aria-live="polite">
    {#if finishing.task.isRunning}
      <Searching text="Looking for a unique board…" searched={finishing.searched} />
    {:else if failure}
      <Obstacle advice={failure} />
    {:else if current?.note}
      <p class="note" data-tone="caution">{current.note}</p>
    {:else if current?.asked && current.asked !== current.made.difficulty}
      <p class="note" data-tone="caution">
        No {current.asked} board was found around this drawing. This is the nearest.
      </p>
    {:else}
      <p class="quiet">
        {current
          ? `Applied: ${current.made.text}`
          : `Adds the least that lets logic solve what you have drawn.${hasRegions ? ' A region may grow, unless you keep its shape.' : ''}`}
      </p>
    {/if}
  </div>
  {#if results.length > (current ? 1 : 0)}
    <Gallery
      label="Finished boards"
      suggestions={results.map(({ made }) => made)}
      current={current?.made}
      marksChanges={false}
      onchoose={(made) => coauthor.apply(made)}
    />
  {/if}
</section>

<style>
  details > div {
    margin-top: 6px;
  }
</style>
