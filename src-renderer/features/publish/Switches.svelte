<script lang="ts">
  import type { PublishOptions } from '@shared/publish/options'
  import type { Choices } from './choices.svelte'

  type Switch = {
    [K in keyof PublishOptions]-?: NonNullable<PublishOptions[K]> extends boolean ? K : never
  }[keyof PublishOptions]

  interface Props {
    choices: Choices
    labels: Partial<Record<Switch, string>>
    /** What holds while an option is left unsaid. */
    implied?: Partial<Record<Switch, boolean>>
  }

  const { choices, labels, implied = {} }: Props = $props()
</script>

<div>
  {#each Object.keys(labels) as Switch[] as name (name)}
    <label class="row">
      <input
        type="checkbox"
        bind:checked={
          () => choices.options[name] ?? implied[name], (isOn) => choices.set({ [name]: isOn })
        }
      />
      {labels[name]}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  label {
    padding: 2px 0;
  }
</style>
