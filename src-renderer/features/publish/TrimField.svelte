<script lang="ts">
  import { TRIM_ADVICE, trimOf, TRIMS } from '@shared/publish/trim'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import type { Choices } from './choices.svelte'

  const { choices, label }: { choices: Choices; label: string } = $props()

  const NAMED = Object.entries(TRIMS).map(([name, { label }]) => [name, label] as const)
  const FIRST_CUSTOM_TRIM = '5.5x8.5'

  const { trim } = $derived(choices.options)
  /** What is typed, which may not be a size yet. */
  let typed = $state<{ text: string; trim: string }>()
  /** It lapses when something else sets the trim, as Large print or Undo does. */
  const custom = $derived(typed?.trim === trim ? typed.text : undefined)
  const named = $derived(custom === undefined && Object.hasOwn(TRIMS, trim) ? trim : '')

  function choose(name: string) {
    if (!name) return type(FIRST_CUSTOM_TRIM)
    typed = undefined
    choices.set({ trim: name })
  }

  function type(text: string) {
    typed = { text, trim: trimOf(text) ? text : trim }
    if (trimOf(text)) choices.set({ trim: text })
  }

  const validity = (input: HTMLInputElement) =>
    input.setCustomValidity(trimOf(custom ?? trim) ? '' : `Give ${TRIM_ADVICE}.`)
</script>

<div class="fields">
  <Select
    {label}
    class={{ wide: named }}
    options={[...NAMED, ['', 'Custom']]}
    bind:value={() => named, choose}
  />
  {#if !named}
    <label class="field">
      <span>Size (in, cm, mm)</span>
      <input placeholder="148x210mm" bind:value={() => custom ?? trim, type} {@attach validity} />
    </label>
  {/if}
</div>

<style>
  .field input:invalid {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
