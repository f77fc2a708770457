<script lang="ts">
  import { Trash } from '@lucide/svelte'
  import { rulesOf } from '@shared/kinds'
  import { chaptersOf, hasChapters, isRising } from '@shared/publish/chapters'
  import { editionNames } from '@shared/publish/editions'
  import { CHAPTERS } from '@shared/publish/options'
  import { doc } from '@renderer/document/document.svelte'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import Input from '@renderer/ui/widgets/Input.svelte'
  import Segmented from '@renderer/ui/widgets/Segmented.svelte'
  import Select from '@renderer/ui/widgets/Select.svelte'
  import BookWords from './BookWords.svelte'
  import { BOOK_TABS } from './choices.svelte'
  import CoverForm from './CoverForm.svelte'
  import type { Exporting } from './exporting.svelte'
  import InkField from './InkField.svelte'
  import PerPageField from './PerPageField.svelte'
  import Switches from './Switches.svelte'

  import TrimField from './TrimField.svelte'

  const { exporting }: { exporting: Exporting } = $props()

  const { choices, edition, puzzles } = $derived(exporting)
  const names = $derived(editionNames(doc.details))
  const hasTradeName = $derived(puzzles.some((puzzle) => rulesOf(puzzle).print.genericName))
</script>

{#if names.length > 1}
  <div class="row">
    <label class="row grow">
      <span class="quiet">Edition</span>
      <Select
        class="grow"
        aria-label="Edition"
        options={[...names.entries()]}
        bind:value={choices.edition}
      />
    </label>
    {#if choices.edition > 0}
      <IconButton
        icon={Trash}
        label="Delete this edition"
        onclick={() => choices.removeEdition()}
      />
    {/if}
  </div>
{/if}
<Segmented
  label="Part of the book"
  options={BOOK_TABS}
  bind:value={
    () => choices.bookTab,
    (bookTab) =>
      Object.assign(choices, { bookTab, section: bookTab === 'words' ? 'title' : 'puzzles' })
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
    <Input
      label="This edition’s name"
      placeholder={names[choices.edition]}
      bind:value={choices.bound.edition}
    />
  {/if}
{:else}
  <TrimField {choices} label="Trim" />
  <PerPageField {choices} />
  <Select
    label="Chapters"
    options={CHAPTERS}
    bind:value={
      () => choices.options.chapters,
      (chapters) => choices.set({ chapters, rising: isRising({ chapters }) })
    }
  />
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
