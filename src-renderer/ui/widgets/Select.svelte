<script lang="ts" generics="T extends string | number | boolean | undefined">
  import type { HTMLSelectAttributes } from 'svelte/elements'
  import Field from './Field.svelte'
  import { entriesOf, type Options } from './options'

  interface Props extends HTMLSelectAttributes {
    /** Stands above it. One that has none needs an `aria-label`. */
    label?: string
    value: T
    options: Options<NoInfer<T>>
    /** The text of a first option, whose value is undefined. */
    unset?: string
  }

  let {
    label,
    value = $bindable(),
    options,
    unset,
    class: look,
    children,
    ...rest
  }: Props = $props()

  // Svelte sets an undefined value again as it mounts, which is no choice of the user's.
  const choose = (chosen: T) => chosen !== value && (value = chosen)
</script>

<Field {label} class={look}>
  <select class={label ? undefined : look} bind:value={() => value, choose} {...rest}>
    {#if unset}<option value={undefined}>{unset}</option>{/if}
    {#each entriesOf(options) as [value, text] (value)}<option {value}>{text}</option>{/each}
    {@render children?.()}
  </select>
</Field>
