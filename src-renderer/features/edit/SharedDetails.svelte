<script lang="ts">
  import { dayAfter } from '@shared/base/days'
  import { distinct } from '@shared/base/lists'
  import { plural } from '@shared/base/words'
  import { dateOf, textOf } from '@shared/board/schedule'
  import type { Puzzle } from '@shared/kinds'
  import { doc } from '@renderer/document/document.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'

  type Key = 'author' | 'chapter' | 'date'

  const puzzles = $derived(doc.chosenPuzzles)
  const firstDate = $derived(dateOf(puzzles[0]))

  function withText(puzzle: Puzzle, key: Key, text: string): Puzzle {
    const { [key]: _, ...rest } = puzzle
    return (text ? { ...puzzle, [key]: text } : rest) as Puzzle
  }

  /** Shows the value that the selected puzzles share, and sets it on them all. */
  function field(key: Key) {
    const texts = distinct(puzzles.map((puzzle) => textOf(puzzle[key]) ?? ''))
    return {
      value: texts.length === 1 ? texts[0] : '',
      placeholder: texts.length === 1 ? undefined : 'Mixed',
      onedit: (text: string, gesture: symbol) =>
        doc.editChosen((puzzle) => withText(puzzle, key, text), gesture),
    }
  }

  const spreadFrom = (first: string) =>
    doc.editChosen((puzzle, place) => withText(puzzle, 'date', dayAfter(first, place)))
</script>

{#if puzzles.length > 1}
  <p class="note" data-tone="plain">
    Author, chapter and date apply to all {plural(puzzles.length, 'selected puzzle')}.
  </p>
{/if}
<label class="field">
  <span>Author</span>
  <TextEdit {...field('author')} />
</label>
<div class="fields">
  <label class="field">
    <span>Chapter</span>
    <TextEdit {...field('chapter')} />
  </label>
  <label class="field">
    <span>Date</span>
    <TextEdit type="date" max="9999-12-31" {...field('date')} />
  </label>
</div>
{#if puzzles.length > 1 && firstDate}
  <button class="link" onclick={() => spreadFrom(firstDate)}>Date them a day apart</button>
{/if}

<style>
  .fields {
    grid-template-columns: 1fr auto;
  }

  .link {
    align-self: flex-end;
  }
</style>
