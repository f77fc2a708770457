import { untrack } from 'svelte'
import { clamp, distinct, range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { chapterOf, dateOf, memoOf, tagsOf } from '@shared/board/schedule'
import { RULES, type Puzzle } from '@shared/kinds'
import { withoutIdsIn } from '@shared/puzzles/ids'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { captionOf, gridOf } from '@shared/puzzles/puzzle'
import { VERDICTS } from '@shared/puzzles/verdict'
import { appraisals } from '@renderer/analysis/appraisals.svelte'
import { earlier } from '@renderer/analysis/earlier.svelte'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { view } from '@renderer/document/view.svelte'
import type { Appraised } from './arrangements'
import { sorted, type Sorting } from './columns'

interface Facet {
  of(item: Appraised): string | readonly string[] | null | undefined
  /** With none, the choices are whatever the pack has. */
  choices?: readonly string[]
}

const FACETS = {
  kind: { of: ({ puzzle }) => RULES[puzzle.kind].label },
  size: { of: ({ puzzle }) => `${gridOf(puzzle).width}×${gridOf(puzzle).height}` },
  difficulty: { of: ({ facts }) => facts?.difficulty, choices: DIFFICULTIES },
  verdict: { of: ({ facts }) => facts?.verdict, choices: VERDICTS },
  date: { of: ({ puzzle }) => dateOf(puzzle)?.slice(0, 7) ?? 'undated' },
  tag: { of: ({ puzzle }) => tagsOf(puzzle) },
  technique: { of: ({ facts }) => facts?.techniques },
  chapter: { of: ({ puzzle }) => chapterOf(puzzle) },
} satisfies Record<string, Facet>

type FacetName = keyof typeof FACETS
export const FACET_NAMES = Object.keys(FACETS) as FacetName[]

const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('×', 'x').toLowerCase()

function wordsOf({ puzzle, facts }: Appraised): string {
  const details = [puzzle.title, puzzle.author, puzzle.notes, memoOf(puzzle), dateOf(puzzle)]
  return plain(
    [...details, chapterOf(puzzle), tagsOf(puzzle), captionOf(puzzle), facts?.techniques].join(' '),
  )
}

const unfiltered = () => ({
  query: '',
  ...(Object.fromEntries(FACET_NAMES.map((name) => [name, ''])) as Record<FacetName, string>),
  duplicates: false,
})

/** Which of the pack's puzzles the list shows. */
class Browser {
  filter = $state(unfiltered())

  private tableSorting = $state.raw<Sorting>()
  /** The index of the puzzle by which the selection is being dragged. */
  dragged?: number

  readonly isFiltering = $derived(Object.values(this.filter).some(Boolean))

  private readonly matching = $derived.by(() => {
    const all = range(doc.count)
    if (!this.isFiltering) return all
    const { query, duplicates, ...wanted } = this.filter
    const words = plain(query).split(/\s+/).filter(Boolean)
    const facets = FACET_NAMES.filter((name) => wanted[name])
    const twins =
      duplicates && new Set([...[...appraisals.duplicates].flat(), ...earlier.repeats.keys()])
    const items = this.items()
    return all.filter((index) => {
      const text = words.length > 0 ? wordsOf(items[index]) : ''
      return (
        (!twins || twins.has(index)) &&
        facets.every((name) => [FACETS[name].of(items[index])].flat().includes(wanted[name])) &&
        words.every((word) => text.includes(word))
      )
    })
  })

  /** Indexes into the pack. */
  readonly shown = $derived(
    this.sorting && doc.entries ? sorted(this.matching, this.items(), this.sorting) : this.matching,
  )

  /** The selection, in the order in which it is shown. */
  readonly chosen = $derived(
    this.sorting && doc.entries ? sorted([...doc.chosen], this.items(), this.sorting) : doc.chosen,
  )

  /** The selected puzzle's row, or -1 while the filter hides it. */
  readonly row = $derived(this.shown.indexOf(doc.index))

  /** The table alone can be sorted, which leaves the pack's order as it is. */
  get sorting(): Sorting | undefined {
    return view.sheet === 'table' ? this.tableSorting : undefined
  }

  set sorting(sorting: Sorting | undefined) {
    this.tableSorting = sorting
  }

  repeatAt(index: number): string | undefined {
    const [place, original] = [earlier.repeats.get(index), appraisals.duplicates.get(index)]
    return place ? `Was ${place}` : original === undefined ? undefined : `Same as ${original + 1}`
  }

  editChosen(change: (puzzle: Puzzle, place: number) => Puzzle): void {
    doc.editChosen(change, undefined, this.chosen)
  }

  items(): Appraised[] {
    const { all } = appraisals
    return untrack(() => doc.entries.map(({ puzzle }, index) => ({ puzzle, facts: all[index] })))
  }

  choicesOf(name: FacetName): readonly string[] {
    const { of, choices }: Facet = FACETS[name]
    const found = () =>
      distinct(this.items().flatMap((item) => of(item) ?? [])).sort((a, b) =>
        a.localeCompare(b, 'en', { numeric: true }),
      )
    return choices ?? found()
  }

  showAll(): void {
    this.filter = unfiltered()
  }

  /** With `extending`, every shown row from the anchor to there is selected. */
  selectRow(row: number, extending = false): void {
    const { shown } = this
    const index = shown[clamp(row, 0, shown.length - 1)]
    if (index === undefined) return
    if (!extending) return doc.select(index)
    const anchor = this.sorting
      ? shown.indexOf(doc.anchor)
      : shown.findIndex((other) => other >= doc.anchor)
    const ends = [anchor < 0 ? shown.length - 1 : anchor, shown.indexOf(index)]
    doc.selectMany(shown.slice(Math.min(...ends), Math.max(...ends) + 1), index)
  }

  toggle(index: number): void {
    const others = doc.chosen.filter((other) => other !== index)
    if (others.length === doc.chosen.length) doc.selectMany([...others, index], index, index)
    else if (others.length > 0) doc.selectMany(others, index === doc.index ? others[0] : doc.index)
  }

  /** Adds puzzles, and drops a filter that would hide them. */
  insert(puzzles: Puzzle[], at?: number): void {
    doc.insert(withoutIdsIn(doc.pack.puzzles, puzzles), at)
    if (this.row < 0) this.showAll()
  }

  /** Deletes the selection, and moves on to a row that the filter shows. */
  remove(): void {
    const gone = new Set(doc.chosen)
    const row = this.shown.filter(
      (index, row) => (this.sorting ? row < this.row : index < doc.index) && !gone.has(index),
    ).length
    doc.remove()
    this.selectRow(row)
  }

  selectAll(): void {
    if (this.shown.length > 0) doc.selectMany(this.shown, this.shown[Math.max(this.row, 0)])
  }
}

export const browser = new Browser()

export function addPuzzles(puzzles: Puzzle[] | null, at?: number): void {
  if (!puzzles) return
  browser.insert(puzzles, at)
  notices.tell(
    puzzles.length > 0 ? `Added ${plural(puzzles.length, 'puzzle')}` : 'No puzzles were found',
  )
}
