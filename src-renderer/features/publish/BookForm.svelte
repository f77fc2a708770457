<script lang="ts">
  import { PER_PAGE } from '@shared/publish/options'
  import { TRIM_ADVICE, trimOf, TRIMS } from '@shared/publish/trim'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import { choices } from './choices.svelte'
  import Switches from './Switches.svelte'

  const FIRST_CUSTOM_TRIM = '5.5x8.5'

  const isNamed = Object.hasOwn(TRIMS, choices.options.trim)
  let named = $state(isNamed ? choices.options.trim : '')
  let custom = $state(isNamed ? FIRST_CUSTOM_TRIM : choices.options.trim)

  function applyTrim() {
    if (trimOf(named || custom)) choices.set({ trim: named || custom })
  }

  const validity = (input: HTMLInputElement) =>
    input.setCustomValidity(trimOf(custom) ? '' : `Give ${TRIM_ADVICE}.`)
</script>

<div class="fields">
  <label class={['field', { wide: named }]}>
    <span>Trim</span>
    <select bind:value={named} onchange={applyTrim}>
      {#each Object.entries(TRIMS) as [name, { label }] (name)}
        <option value={name}>{label}</option>
      {/each}
      <option value="">Custom</option>
    </select>
  </label>
  {#if !named}
    <label class="field">
      <span>Size (in, cm, mm)</span>
      <input placeholder="148x210mm" bind:value={custom} oninput={applyTrim} {@attach validity} />
    </label>
  {/if}
</div>
<div class="field">
  <span>Puzzles to a page</span>
  <Segmented
    label="Puzzles to a page"
    options={PER_PAGE.map((count) => [count, String(count)])}
    bind:value={() => choices.options.perPage, (perPage) => choices.set({ perPage })}
  />
</div>
<label class="field">
  <span>Author</span>
  <input bind:value={() => choices.options.author, (author) => choices.set({ author })} />
</label>
<Switches
  labels={{
    monochrome: 'Black and white',
    titlePage: 'Title page',
    rules: 'Rules',
    difficulty: 'Difficulty',
    pageNumbers: 'Page numbers',
    answers: 'Answers',
    tradeNames: 'Say KenKen, not Calcudoku',
  }}
/>

<style>
  .wide {
    grid-column: 1 / -1;
  }

  .field input:invalid {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
