<script lang="ts">
  import { TRIM_ADVICE, trimOf, TRIMS } from '@shared/publish/trim'
  import type { Choices } from './choices.svelte'

  const { choices, label }: { choices: Choices; label: string } = $props()

  const FIRST_CUSTOM_TRIM = '5.5x8.5'

  const { trim } = $derived(choices.options)
  /** What is typed, which may not be a size yet. */
  let custom = $state<string>()
  const named = $derived(custom === undefined && Object.hasOwn(TRIMS, trim) ? trim : '')

  function choose(name: string) {
    custom = name ? undefined : FIRST_CUSTOM_TRIM
    choices.set({ trim: name || FIRST_CUSTOM_TRIM })
  }

  function type(text: string) {
    custom = text
    if (trimOf(text)) choices.set({ trim: text })
  }

  const validity = (input: HTMLInputElement) =>
    input.setCustomValidity(trimOf(custom ?? trim) ? '' : `Give ${TRIM_ADVICE}.`)
</script>

<div class="fields">
  <label class={['field', { wide: named }]}>
    <span>{label}</span>
    <select bind:value={() => named, choose}>
      {#each Object.entries(TRIMS) as [name, { label }] (name)}
        <option value={name}>{label}</option>
      {/each}
      <option value="">Custom</option>
    </select>
  </label>
  {#if !named}
    <label class="field">
      <span>Size (in, cm, mm)</span>
      <input placeholder="148x210mm" bind:value={() => custom ?? trim, type} {@attach validity} />
    </label>
  {/if}
</div>

<style>
  .wide {
    grid-column: 1 / -1;
  }

  .field input:invalid {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
