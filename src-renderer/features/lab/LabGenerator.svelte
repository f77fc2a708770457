<script lang="ts">
  import { NAMED_KINDS, RULES } from '@shared/kinds'
  import { generatedLabPuzzles } from '@shared/lab/generated'
  import { Task } from '@renderer/analysis/task.svelte'
  import { runJob } from '@renderer/bridge'
  import { notices } from '@renderer/document/notices.svelte'
  import { lab } from './lab.svelte'

  let kind = $state(NAMED_KINDS[0])
  let sizes = $state('6, 8, 9')
  let count = $state(3)
  const task = new Task()

  async function generate() {
    const sampling = { kind, sizes: sizes.match(/\d+/g)?.map(Number) ?? [], count, seed: '1' }
    const made = await task.run((signal) => generatedLabPuzzles(runJob, sampling, signal))
    lab.fromGenerator = made ?? lab.fromGenerator
  }

  $effect(() => task.cancel)
</script>

<select aria-label="Kind" bind:value={kind}>
  {#each NAMED_KINDS as name (name)}<option value={name}>{RULES[name].label}</option>{/each}
</select>
<div class="fields">
  <label class="field"><span>Sizes</span><input bind:value={sizes} /></label>
  <label class="field">
    <span>Of each</span><input type="number" min="1" bind:value={count} />
  </label>
</div>
<button class="button" onclick={() => (task.isRunning ? task.cancel() : notices.guard(generate))}>
  {task.isRunning ? 'Cancel' : 'Make puzzles'}
</button>
