<script lang="ts">
  import { authorOf, itemsOf } from '@shared/publish/edition'
  import type { SectionName } from '@shared/publish/page'
  import { passageText, ruleEntries } from '@shared/publish/rule-text'
  import { runJob } from '@renderer/bridge'
  import { doc } from '@renderer/document/document.svelte'
  import Checkbox from '@renderer/ui/widgets/Checkbox.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import type { Exporting } from './exporting.svelte'
  import FileField from './FileField.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  type Words = 'subtitle' | 'author' | 'copyright' | 'isbn' | 'introduction' | 'closing'

  const { choices, edition } = $derived(exporting)
  const { picture, ownRules } = $derived(choices.options)
  const usualRules = $derived(ruleEntries(itemsOf(edition), { ...edition.options, ownRules: {} }))
  const notice = $derived(`Such as © ${new Date().getFullYear()} ${authorOf(edition)}`)

  const showing = (section: SectionName) => () => (choices.section = section)

  const takePicture = async (bytes: Uint8Array<ArrayBuffer>) =>
    choices.set({ picture: await runJob('storePicture', { bytes, use: 'picture' }) })
</script>

{#snippet field(name: Words, label: string, section: SectionName, rows = 0, placeholder = '')}
  <Input {label} {rows} {placeholder} onfocus={showing(section)} bind:value={choices.bound[name]} />
{/snippet}

<Input
  label="Title"
  onfocus={showing('title')}
  bind:value={() => doc.details.title, (title) => doc.editDetails({ title }, 'book title')}
/>
{@render field('subtitle', 'Subtitle', 'title')}
{@render field('author', 'Author', 'title', 0, authorOf(edition))}
<div class="stack" onfocusin={showing('title')}>
  <FileField
    label={picture ? 'Change the picture…' : 'Title page picture…'}
    take={takePicture}
    onremove={picture ? () => choices.set({ picture: '' }) : undefined}
  >
    {#if !picture}
      <Checkbox label="Emblem" bind:checked={choices.bound.emblem} />
    {/if}
  </FileField>
</div>
{@render field('copyright', 'Copyright', 'copyright', 2, notice)}
{@render field('isbn', 'ISBN', 'copyright')}
{@render field('introduction', 'Introduction', 'introduction', 4)}
{#each usualRules as { name, variant, passages }, i (i)}
  <Input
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
