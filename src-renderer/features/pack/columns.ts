import { dayFormat } from '@shared/base/days'
import { capitalized } from '@shared/base/words'
import { chapterOf, dateOf, tagsOf } from '@shared/board/schedule'
import { captionOf, titleOf } from '@shared/puzzles/puzzle'
import type { Appraised } from './arrangements'

interface Column {
  textOf(item: Appraised): string | undefined
  /** What it is sorted by, if not its text. */
  keyOf?(item: Appraised): string | undefined
}

const shortDay = dayFormat({ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })

export const COLUMNS = {
  title: { textOf: ({ puzzle }) => titleOf(puzzle) },
  kind: { textOf: ({ puzzle }) => captionOf(puzzle) },
  date: {
    textOf: ({ puzzle }) => dateOf(puzzle) && shortDay(String(puzzle.date)).replace(',', ''),
    keyOf: ({ puzzle }) => dateOf(puzzle),
  },
  grade: {
    textOf: ({ facts }) =>
      facts?.difficulty
        ? `${capitalized(facts.difficulty)} ${facts.score?.toFixed(1) ?? ''}`
        : undefined,
    keyOf: ({ facts }) => facts?.score?.toFixed(3),
  },
  chapter: { textOf: ({ puzzle }) => chapterOf(puzzle) },
  tags: { textOf: ({ puzzle }) => tagsOf(puzzle).join(', ') },
} satisfies Record<string, Column>

export type ColumnName = keyof typeof COLUMNS
export const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[]

export interface Sorting {
  column: ColumnName
  isDescending: boolean
}

const texts = new Intl.Collator(undefined, { numeric: true })

/** Empty cells come last either way. */
export function sorted(
  indexes: number[],
  items: Appraised[],
  { column, isDescending }: Sorting,
): number[] {
  const { textOf, keyOf = textOf }: Column = COLUMNS[column]
  const keys = items.map((item) => keyOf(item) ?? '')
  return indexes.toSorted(
    (a, b) => +!keys[a] - +!keys[b] || (isDescending ? -1 : 1) * texts.compare(keys[a], keys[b]),
  )
}
