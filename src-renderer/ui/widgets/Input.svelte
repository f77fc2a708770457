<script lang="ts" generics="T">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements'
  import Field from './Field.svelte'

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string
    value: T
    /** Given for text of more than one line. */
    rows?: number
  }

  let { label, value = $bindable(), rows, class: look, ...rest }: Props = $props()
</script>

<Field {label} class={look}>
  {#if rows}
    <textarea {rows} bind:value={value as string} {...rest as HTMLTextareaAttributes}></textarea>
  {:else}
    <input bind:value {...rest} />
  {/if}
</Field>
