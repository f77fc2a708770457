import { untrack } from 'svelte'
import { clamp, distinct, range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { chapterOf, dateOf, memoOf } from '@shared/board/schedule'
import { RULES, type Puzzle } from '@shared/kinds'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { captionOf, gridOf } from '@shared/puzzles/puzzle'
import { VERDICTS } from '@shared/puzzles/verdict'
import { appraisals } from '@renderer/analysis/appraisals.svelte'
import { doc } from '@renderer/document/document.svelte'
import type { Appraised } from './arrangements'

interface Facet {
  of(item: Appraised): string | string[] | null | undefined
  /** With none, the choices are whatever the pack has. */
  choices?: readonly string[]
}

const FACETS = {
  kind: { of: ({ puzzle }) => RULES[puzzle.kind].label },
  size: { of: ({ puzzle }) => `${gridOf(puzzle).width}×${gridOf(puzzle).height}` },
  difficulty: { of: ({ facts }) => facts?.difficulty, choices: DIFFICULTIES },
  verdict: { of: ({ facts }) => facts?.verdict, choices: VERDICTS },
  technique: { of: ({ facts }) => facts?.techniques },
  chapter: { of: ({ puzzle }) => chapterOf(puzzle) },
} satisfies Record<string, Facet>

type FacetName = keyof typeof FACETS
export const FACET_NAMES = Object.keys(FACETS) as FacetName[]

const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('×', 'x').toLowerCase()

function wordsOf({ puzzle, facts }: Appraised): string {
  const details = [puzzle.title, puzzle.author, puzzle.notes, memoOf(puzzle), dateOf(puzzle)]
  return plain([...details, chapterOf(puzzle), captionOf(puzzle), facts?.techniques].join(' '))
}

const unfiltered = () => ({
  query: '',
  kind: '',
  size: '',
  difficulty: '',
  verdict: '',
  technique: '',
  chapter: '',
  duplicates: false,
})

/** Which of the pack's puzzles the list shows. */
class Browser {
  filter = $state(unfiltered())

  readonly isFiltering = $derived(Object.values(this.filter).some(Boolean))

  /** Indexes into the pack. */
  readonly shown = $derived.by(() => {
    const all = range(doc.count)
    if (!this.isFiltering) return all
    const { query, duplicates, ...wanted } = this.filter
    const words = plain(query).split(/\s+/).filter(Boolean)
    const facets = FACET_NAMES.filter((name) => wanted[name])
    const twins = duplicates && new Set([...appraisals.duplicates].flat())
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

  /** The selected puzzle's row, or -1 while the filter hides it. */
  readonly row = $derived(this.shown.indexOf(doc.index))

  items(): Appraised[] {
    const { all } = appraisals
    return untrack(() => doc.entries.map(({ puzzle }, index) => ({ puzzle, facts: all[index] })))
  }

  choicesOf(name: FacetName): [value: string, label: string][] {
    const { of, choices }: Facet = FACETS[name]
    const found = () =>
      distinct(this.items().flatMap((item) => of(item) ?? [])).sort((a, b) =>
        a.localeCompare(b, 'en', { numeric: true }),
      )
    return (choices ?? found()).map((value) => [value, capitalized(value)])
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
    const [from, to] = [Math.min(doc.anchor, index), Math.max(doc.anchor, index)]
    doc.selectMany(
      shown.filter((other) => other >= from && other <= to),
      index,
    )
  }

  toggle(index: number): void {
    const others = doc.chosen.filter((other) => other !== index)
    if (others.length === doc.chosen.length) doc.selectMany([...others, index], index, index)
    else if (others.length > 0) doc.selectMany(others, index === doc.index ? others[0] : doc.index)
  }

  /** Adds puzzles, and drops a filter that would hide them. */
  insert(puzzles: Puzzle[], at?: number): void {
    doc.insert(puzzles, at)
    if (this.row < 0) this.showAll()
  }

  /** Deletes the selection, and moves on to a row that the filter shows. */
  remove(): void {
    const gone = new Set(doc.chosen)
    const row = this.shown.filter((index) => index < doc.index && !gone.has(index)).length
    doc.remove()
    this.selectRow(row)
  }

  selectAll(): void {
    if (this.shown.length > 0) doc.selectMany(this.shown, this.shown[Math.max(this.row, 0)])
  }
}

export const browser = new Browser()
