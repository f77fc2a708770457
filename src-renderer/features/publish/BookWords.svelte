<script lang="ts">
  import { messageOf } from '@shared/base/words'
  import { authorOf, itemsOf } from '@shared/publish/edition'
  import type { SectionName } from '@shared/publish/page'
  import { passageText, ruleEntries } from '@shared/publish/rule-text'
  import { doc } from '@renderer/document/document.svelte'
  import type { Exporting } from './exporting.svelte'
  import TextField from './TextField.svelte'
  import { storedPicture } from './title-picture.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  type Words = 'subtitle' | 'author' | 'copyright' | 'isbn' | 'introduction' | 'closing'

  const { choices, edition } = $derived(exporting)
  const { picture, emblem, ownRules } = $derived(choices.options)
  const usualRules = $derived(ruleEntries(itemsOf(edition), { ...edition.options, ownRules: {} }))
  const notice = $derived(`Such as © ${new Date().getFullYear()} ${authorOf(edition)}`)

  let chooser: HTMLInputElement
  let fault = $state('')

  const showing = (section: SectionName) => () => choices.turnTo({ section })

  async function takePicture() {
    const file = chooser.files?.[0]
    fault = ''
    try {
      if (file) choices.set({ picture: await storedPicture(file) })
    } catch (error) {
      fault = messageOf(error)
    }
    chooser.value = ''
  }
</script>

{#snippet field(name: Words, label: string, section: SectionName, rows = 0, placeholder = '')}
  <TextField
    {label}
    {rows}
    {placeholder}
    onfocus={showing(section)}
    bind:value={() => choices.options[name], (text) => choices.set({ [name]: text })}
  />
{/snippet}

<TextField
  label="Title"
  onfocus={showing('title')}
  bind:value={() => doc.details.title, (title) => doc.editDetails({ title }, 'book title')}
/>
{@render field('subtitle', 'Subtitle', 'title')}
{@render field('author', 'Author', 'title', 0, authorOf(edition))}
<div class="row" onfocusin={showing('title')}>
  <button type="button" class="button grow" onclick={() => chooser.click()}>
    {picture ? 'Change the picture…' : 'Title page picture…'}
  </button>
  {#if picture}
    <button type="button" class="button" onclick={() => choices.set({ picture: '' })}>
      Remove
    </button>
  {:else}
    <label class="row">
      <input type="checkbox" bind:checked={() => emblem, (emblem) => choices.set({ emblem })} />
      Emblem
    </label>
  {/if}
  <input hidden type="file" accept="image/*" bind:this={chooser} onchange={takePicture} />
</div>
{#if fault}<p class="note" data-tone="bad" role="alert">{fault}</p>{/if}
{@render field('copyright', 'Copyright', 'copyright', 2, notice)}
{@render field('isbn', 'ISBN', 'copyright')}
{@render field('introduction', 'Introduction', 'introduction', 4)}
{#each usualRules as { name, variant, passages }, i (i)}
  <TextField
    label="{name} rules, in your words"
    rows={3}
    placeholder={passages.map(passageText).join(' ')}
    onfocus={showing('rules')}
    bind:value={
      () => ownRules[variant] ?? '',
      (text) => choices.set({ ownRules: { ...ownRules, [variant]: text } })
    }
  />
{/each}
{@render field('closing', 'Closing page', 'closing', 3)}
