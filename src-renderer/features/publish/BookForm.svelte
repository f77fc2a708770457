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
  import TrimField from './TrimField.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  const { choices, edition, puzzles } = $derived(exporting)
  const hasTradeName = $derived(puzzles.some((puzzle) => rulesOf(puzzle).print.genericName))
</script>

{#if editionNames(doc.details).length > 1}<EditionField {choices} />{/if}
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
{:else}
  <TrimField {choices} label="Trim" />
  <PerPageField {choices} />
  <label class="field">
    <span>Chapters</span>
    <select bind:value={() => choices.options.chapters, (chapters) => choices.set({ chapters })}>
      {#each Object.entries(CHAPTERS) as [name, label] (name)}
        <option value={name}>{label}</option>
      {/each}
    </select>
  </label>
  <InkField {choices} />
  <Switches
    {choices}
    implied={{ contents: hasChapters(chaptersOf(edition)), rising: isRising(choices.options) }}
    labels={{
      titlePage: 'Title page',
      tagline: 'Count and levels',
      contents: 'Contents',
      rules: 'Rules',
      examples: 'Worked examples',
      strategy: 'Strategy chapter',
      rulesBeside: 'Rules by each puzzle',
      rising: 'Easiest first',
      points: 'Points',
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
