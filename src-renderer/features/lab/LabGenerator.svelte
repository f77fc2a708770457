<script lang="ts">
  import { NAMED_KINDS, RULES } from '@shared/kinds'
  import { generatedLabPuzzles } from '@shared/lab/generated'
  import { Task } from '@renderer/analysis/task.svelte'
  import { runJob } from '@renderer/bridge'
  import { notices } from '@renderer/document/notices.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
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

<Select
  aria-label="Kind"
  options={NAMED_KINDS.map((name) => [name, RULES[name].label] as const)}
  bind:value={kind}
/>
<div class="fields">
  <Input label="Sizes" bind:value={sizes} />
  <Input label="Of each" type="number" min="1" bind:value={count} />
</div>
<button class="button" onclick={() => (task.isRunning ? task.cancel() : notices.guard(generate))}>
  {task.isRunning ? 'Cancel' : 'Make puzzles'}
</button>
