<script lang="ts" generics="T extends string | number">
  import { RadioGroup } from 'bits-ui'

  interface Props {
    label: string
    value: T
    options: readonly (readonly [value: T, text: string])[]
  }

  let { label, value = $bindable(), options }: Props = $props()

  function choose(text: string) {
    value = options.find(([option]) => String(option) === text)?.[0] ?? value
  }
</script>

<RadioGroup.Root
  class="tab-list"
  aria-label={label}
  orientation="horizontal"
  bind:value={() => String(value), choose}
>
  {#each options as [option, text] (option)}
    <RadioGroup.Item value={String(option)}>{text}</RadioGroup.Item>
  {/each}
</RadioGroup.Root>
