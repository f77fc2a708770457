<script lang="ts" generics="T extends string">
  import { RadioGroup } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { entriesOf, type Options } from './options'

  interface Props {
    label: string
    class?: string
    value: T
    options: Options<NoInfer<T>>
    onpointerup?(): void
    icon: Snippet<[T]>
  }

  let { label, class: look, value = $bindable(), options, onpointerup, icon }: Props = $props()
</script>

<RadioGroup.Root
  class={look ?? 'icons'}
  aria-label={label}
  orientation={look ? 'vertical' : 'horizontal'}
  bind:value
>
  {#each entriesOf(options) as [value, text] (value)}
    <RadioGroup.Item class="icon-button" {value} aria-label={text} title={text} {onpointerup}>
      {@render icon(value)}
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>
