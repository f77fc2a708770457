<script lang="ts">
  import type { PublishOptions } from '@shared/publish/options'
  import { choices } from './choices.svelte'

  type Switch = {
    [K in keyof PublishOptions]: PublishOptions[K] extends boolean ? K : never
  }[keyof PublishOptions]

  const { labels }: { labels: Partial<Record<Switch, string>> } = $props()
</script>

<div>
  {#each Object.keys(labels) as Switch[] as name (name)}
    <label class="row">
      <input
        type="checkbox"
        bind:checked={() => choices.options[name], (isOn) => choices.set({ [name]: isOn })}
      />
      {labels[name]}
    </label>
  {/each}
</div>

<style>
  label {
    padding: 2px 0;
  }
</style>
