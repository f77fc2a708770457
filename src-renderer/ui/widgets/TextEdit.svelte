<script lang="ts">
  import Field from './Field.svelte'

  interface Props {
    /** Stands above it. One that has none needs an `aria-label`. */
    label?: string
    value: string | undefined
    /** Everything typed in one visit to the field names the same gesture, and so is one undo step. */
    onedit(text: string, gesture: symbol): void
    /** For Enter and Escape, in a field of one line. */
    ondone?(): void
    multiline?: boolean
    class?: string
    type?: 'date' | 'number'
    min?: string
    max?: string
    maxlength?: number
    placeholder?: string
    'aria-label'?: string
  }

  const { label, value = '', onedit, ondone, multiline = false, ...attributes }: Props = $props()

  let gesture = Symbol()
  const common = {
    'data-in-pack': true,
    onfocus: () => (gesture = Symbol()),
    oninput: (event: { currentTarget: { value: string } }) =>
      onedit(event.currentTarget.value, gesture),
  }

  function onkeydown({ key, isComposing }: KeyboardEvent) {
    if (!isComposing && (key === 'Enter' || key === 'Escape')) ondone?.()
  }
</script>

<Field {label}>
  {#if multiline}
    <textarea rows="3" {value} {...attributes} {...common}></textarea>
  {:else}
    <input {value} {...attributes} {...common} {onkeydown} />
  {/if}
</Field>

<style>
  /* From three lines to twelve, with its text. */
  textarea {
    min-height: calc(3lh + 10px);
    max-height: calc(12lh + 10px);
    field-sizing: content;
  }
</style>
