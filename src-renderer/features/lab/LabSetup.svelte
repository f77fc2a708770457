<script lang="ts">
  import { distinct } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { CONTENDERS, setupOf } from '@shared/lab/contenders'
  import { notices } from '@renderer/document/notices.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'

  import { lab, MAX_REPEATS } from './lab.svelte'
  import LabGenerator from './LabGenerator.svelte'
  import { ENGINE_NOTES } from './verification.svelte'

  const sources = $derived(distinct(lab.plan.labPuzzles.map(({ source }) => source)).join(', '))
</script>

<fieldset class="stack grow scrolls" disabled={lab.progress !== null}>
  <div class="field">
    <span>Puzzles</span>
    <Segmented
      label="Puzzles"
      options={{ pack: 'Pack', files: 'Files', generated: 'Generate' }}
      bind:value={lab.source}
    />
    {#if lab.source === 'files'}
      <button class="button" onclick={() => notices.guard(() => lab.chooseFiles())}>
        Choose files…
      </button>
    {:else if lab.source === 'generated'}
      <LabGenerator />
    {/if}
    {#if sources}
      <p class="quiet clipped" title={sources}>
        {plural(lab.plan.labPuzzles.length, 'puzzle')} from {sources}
      </p>
    {/if}
  </div>
  <div class="field" role="group" aria-label="Engines">
    <span>Engines</span>
    {#each CONTENDERS as name (name)}
      <label class="row" title={ENGINE_NOTES[setupOf(name).engine]}>
        <input type="checkbox" value={name} bind:group={lab.engines} />
        {name}
      </label>
    {/each}
  </div>
  <div class="row">
    <Input
      class="grow"
      label="Repeats"
      type="number"
      min="1"
      max={MAX_REPEATS}
      bind:value={lab.repeats}
    />
    <Input
      class="grow"
      label="Timeout (s)"
      type="number"
      min="0"
      step="any"
      bind:value={lab.timeoutSeconds}
    />
  </div>
</fieldset>

<style>
  fieldset {
    gap: 14px;
    /* Room for focus rings, which scrolling would clip. */
    margin: -3px;
    padding: 3px;
    border: 0;
  }
</style>
