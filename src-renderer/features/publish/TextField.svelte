<script lang="ts">
  interface Props {
    label: string
    value: string
    /** Given for text of more than one line. */
    rows?: number
    placeholder?: string
    onfocus?(): void
  }

  let { label, value = $bindable(), rows, ...rest }: Props = $props()
</script>

<label class="field">
  <span>{label}</span>
  {#if rows}
    <textarea dir="auto" {rows} bind:value {...rest}></textarea>
  {:else}
    <input dir="auto" bind:value {...rest} />
  {/if}
</label>
