<script lang="ts">
  import { rulesOf } from '@shared/kinds'
  import { chaptersOf, hasChapters, isRising } from '@shared/publish/chapters'
  import { editionNames } from '@shared/publish/editions'
  import { CHAPTERS } from '@shared/publish/options'
  import { doc } from '@renderer/document/document.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import BookWords from './BookWords.svelte'
  import { BOOK_TABS } from './choices.svelte'
  import CoverForm from './CoverForm.svelte'
  import EditionField from './EditionField.svelte'
  import type { Exporting } from './exporting.svelte'
  import InkField from './InkField.svelte'
  import PerPageField from './PerPageField.svelte'
  import Switches from './Switches.svelte'
  import TextField from './TextField.svelte'
  import TrimField from './TrimField.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  const { choices, edition, puzzles } = $derived(exporting)
  const names = $derived(editionNames(doc.details))
  const hasTradeName = $derived(puzzles.some((puzzle) => rulesOf(puzzle).print.genericName))
</script>

{#if names.length > 1}<EditionField {choices} />{/if}
<Segmented
  label="Part of the book"
  options={Object.entries(BOOK_TABS) as [keyof typeof BOOK_TABS, string][]}
  bind:value={
    () => choices.bookTab,
    (bookTab) => choices.turnTo({ bookTab, section: bookTab === 'words' ? 'title' : 'puzzles' })
  }
/>
{#if choices.bookTab === 'words'}
  <BookWords {exporting} />
{:else if choices.bookTab === 'cover'}
  <CoverForm {choices} />
{:else if choices.bookTab === 'more'}
  <Switches
    {choices}
    implied={{ rising: isRising(choices.options) }}
    labels={{
      strategy: 'Strategy chapter',
      rising: 'Easiest first',
      rulesBeside: 'Rules by each board',
      points: 'Points',
    }}
  />
  <p class="quiet">
    Each edition of this book, such as one in large print, has its own layout, cover and ISBN.
  </p>
  <button type="button" class="button" onclick={() => choices.addEdition()}>Add an edition</button>
  {#if names.length > 1}
    <TextField
      label="This edition’s name"
      placeholder={names[choices.edition]}
      bind:value={() => choices.options.edition, (edition) => choices.set({ edition })}
    />
  {/if}
{:else}
  <TrimField {choices} label="Trim" />
  <PerPageField {choices} />
  <label class="field">
    <span>Chapters</span>
    <select
      bind:value={
        () => choices.options.chapters,
        (chapters) => choices.set({ chapters, rising: isRising({ chapters }) })
      }
    >
      {#each Object.entries(CHAPTERS) as [name, label] (name)}
        <option value={name}>{label}</option>
      {/each}
    </select>
  </label>
  <InkField {choices} />
  <Switches
    {choices}
    implied={{ contents: hasChapters(chaptersOf(edition)) }}
    labels={{
      titlePage: 'Title page',
      tagline: 'Count and levels',
      contents: 'Contents',
      rules: 'Rules',
      examples: 'Worked examples',
      hints: 'Hints',
      answers: 'Answers',
      difficulty: 'Difficulty',
      notes: 'Puzzles’ notes',
      pageNumbers: 'Page numbers',
      largePrint: 'Large print',
      ...(hasTradeName && { tradeNames: 'Say KenKen' }),
    }}
  />
{/if}
