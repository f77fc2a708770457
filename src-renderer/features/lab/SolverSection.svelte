<script lang="ts">
  import { FileCode, FlaskConical } from '@lucide/svelte'
  import { hasPresolve } from '@shared/lab/contenders'
  import { ENGINE_NAMES } from '@shared/puzzles/verdict'
  import { view } from '@renderer/document/view.svelte'
  import { run } from '@renderer/ui/commands'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import CommandButton from '@renderer/ui/widgets/CommandButton.svelte'

  import EngineAnswers from './EngineAnswers.svelte'
  import { ENGINE_NOTES, verification } from './verification.svelte'

  const { engine, presolve } = $derived(view.preferences)
</script>

<section class="stack tight" aria-label="Solver">
  <h3>Solver</h3>
  <div class="row">
    <select
      class="grow"
      aria-label="Engine"
      title={ENGINE_NOTES[engine]}
      bind:value={() => engine, (engine) => view.prefer({ engine, showsAdvanced: true })}
    >
      {#each ENGINE_NAMES as name (name)}
        <option value={name} title={ENGINE_NOTES[name]}>{name}</option>
      {/each}
    </select>
    {#if hasPresolve(engine)}
      <Checkbox
        label="Presolve"
        title="Apply three simple Queens rules before searching"
        bind:checked={() => presolve, (presolve) => view.prefer({ presolve })}
      />
    {/if}
  </div>
  <div class="row">
    <button
      class="button grow"
      onclick={() => (verification.task.isRunning ? verification.task.cancel() : run('verify'))}
    >
      {verification.task.isRunning ? 'Cancel verifying' : 'Verify with all engines'}
    </button>
    <CommandButton command="aspProgram" icon={FileCode} />
    <CommandButton command="lab" icon={FlaskConical} />
  </div>
  {#if verification.result}
    <EngineAnswers {...verification.result} running={verification.task.isRunning} />
  {/if}
</section>

<style>
  section :global(label) {
    gap: 2px;
  }
</style>
