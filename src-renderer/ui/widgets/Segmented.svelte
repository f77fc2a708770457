<script lang="ts" generics="T extends string | number">
  import { RadioGroup } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { entriesOf, type Options } from './options'

  interface Props {
    label: string
    value: T
    options: Options<NoInfer<T>>
    /** Goes above an option's text. */
    picture?: Snippet<[T]>
  }

  let { label, value = $bindable(), options, picture }: Props = $props()

  function choose(text: string) {
    value = entriesOf(options).find(([option]) => String(option) === text)?.[0] ?? value
  }
</script>

<RadioGroup.Root
  class={['tab-list', picture && 'pictured']}
  aria-label={label}
  orientation="horizontal"
  bind:value={() => String(value), choose}
>
  {#each entriesOf(options) as [option, text] (option)}
    <RadioGroup.Item value={String(option)}>{@render picture?.(option)}{text}</RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global(.tab-list.pictured > button) {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    gap: 4px;
    height: auto;
    padding: 8px 0 6px;
    font-size: 11.5px;
    line-height: 1.15;
    white-space: normal;
  }
</style>
