<script lang="ts">
  import { dayAfter } from '@shared/base/days'
  import { distinct } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { dateOf, pointsOf, textOf } from '@shared/board/schedule'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import { browser } from './browser.svelte'
  import { retagged, sharedTags, tagsIn, withDetail, type Detail } from './details'

  const { hasPoints = false }: { hasPoints?: boolean } = $props()

  const puzzles = $derived(browser.chosen.map((index) => doc.entries[index].puzzle))
  const firstDate = $derived(dateOf(puzzles[0]))

  /** Tags that are half typed, with the puzzles as they were before. */
  let typing: { text: string; before: Puzzle[] } | undefined = $derived(doc.chosen && undefined)

  function retag(text: string, gesture: symbol) {
    const before = typing?.before ?? doc.chosenPuzzles
    const [shared, wanted] = [sharedTags(before), tagsIn(text)]
    doc.editChosen((puzzle, place) => retagged(puzzle, before[place], shared, wanted), gesture)
    typing = { text, before }
  }

  /** Shows the value that the selected puzzles share, and sets it on them all. */
  function field(
    key: Detail,
    read = (puzzle: Puzzle) => textOf(puzzle[key]),
    parse = (text: string): string | number => text,
  ) {
    const texts = distinct(puzzles.map((puzzle) => read(puzzle) ?? ''))
    return {
      value: texts.length === 1 ? texts[0] : '',
      placeholder: texts.length === 1 ? undefined : 'Mixed',
      onedit: (text: string, gesture: symbol) =>
        doc.editChosen((puzzle) => withDetail(puzzle, key, text && parse(text)), gesture),
    }
  }

  const spreadFrom = (first: string) =>
    browser.editChosen((puzzle, place) => withDetail(puzzle, 'date', dayAfter(first, place)))
</script>

{#if puzzles.length > 1}
  <p class="note" data-tone="plain">
    Author, chapter, date and tags apply to all {plural(puzzles.length, 'selected puzzle')}.
  </p>
{/if}
<TextEdit label="Author" {...field('author')} />
<div class="fields">
  <TextEdit label="Chapter" {...field('chapter')} />
  <TextEdit label="Date" type="date" max="9999-12-31" {...field('date')} />
</div>
{#if puzzles.length > 1 && firstDate}
  <button class="link" onclick={() => spreadFrom(firstDate)}>Date them a day apart</button>
{/if}
<div class="row">
  <label class="field grow">
    <span>Tags, with commas between</span>
    <div class="field" onfocusout={() => (typing = undefined)}>
      <TextEdit value={typing?.text ?? sharedTags(puzzles).join(', ')} onedit={retag} />
    </div>
  </label>
  {#if hasPoints}
    <label class="field short">
      <span>Points</span>
      <TextEdit
        type="number"
        min="0"
        {...field('points', (puzzle) => pointsOf(puzzle)?.toString(), Number)}
      />
    </label>
  {/if}
</div>

<style>
  .fields {
    grid-template-columns: 1fr auto;
  }

  .link {
    align-self: flex-end;
  }
</style>
