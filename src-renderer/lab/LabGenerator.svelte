<script lang="ts">
  import { KIND_NAMES, RULES } from '@shared/kinds'
  import { generatedSpecimens } from '@shared/lab/generated'
  import { runJob } from '../bridge'
  import { notices } from '../state/notices.svelte'
  import { lab } from './lab.svelte'

  let kind = $state(KIND_NAMES[0])
  let sizes = $state('6, 8, 9')
  let count = $state(3)
  let controller = $state<AbortController>()

  async function generate() {
    const { signal } = (controller = new AbortController())
    const sampling = { kind, sizes: sizes.match(/\d+/g)?.map(Number) ?? [], count, seed: '1' }
    try {
      lab.fromGenerator = await generatedSpecimens(runJob, sampling, signal)
    } catch (error) {
      if (!signal.aborted) throw error
    } finally {
      controller = undefined
    }
  }

  $effect(() => () => controller?.abort())
</script>

<select aria-label="Kind" bind:value={kind}>
  {#each KIND_NAMES as name (name)}<option value={name}>{RULES[name].label}</option>{/each}
</select>
<div class="fields">
  <label class="field"><span>Sizes</span><input bind:value={sizes} /></label>
  <label class="field">
    <span>Of each</span><input type="number" min="1" bind:value={count} />
  </label>
</div>
<button class="button" onclick={() => (controller ? controller.abort() : notices.guard(generate))}>
  {controller ? 'Cancel' : 'Make puzzles'}
</button>
