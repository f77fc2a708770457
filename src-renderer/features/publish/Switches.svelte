<script lang="ts">
  import type { PublishOptions } from '@shared/publish/options'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import { entriesOf } from '@renderer/ui/widgets/options'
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
  {#each entriesOf<Switch>(labels) as [name, label] (name)}
    <Checkbox
      {label}
      bind:checked={
        () => choices.options[name] ?? implied[name], (isOn) => choices.set({ [name]: isOn })
      }
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  div :global(label) {
    padding: 2px 0;
  }
</style>
