import { groupBy } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { chapterOf } from '@shared/board/schedule'
import { DIFFICULTIES, rankOf } from '@shared/puzzles/logic'
import { gridOf } from '@shared/puzzles/puzzle'
import { itemsOf, kindNameOf, type Edition, type Item } from './edition'
import type { PublishOptions } from './options'
import { tidied } from './type'

export interface Chapter {
  /** Empty for the one chapter of a book that has no others. */
  title: string
  items: Item[]
}

export function sizeNameOf({ puzzle }: Item): string {
  const { width, height } = gridOf(puzzle)
  return `${width}×${height}`
}

interface Division {
  titleOf(item: Item, options: PublishOptions): string
  /** Without this, chapters come in the order in which they first appear. */
  rankOf?(item: Item): number
}

const DIVISIONS: Record<PublishOptions['chapters'], Division> = {
  none: { titleOf: () => '' },
  named: { titleOf: ({ puzzle }) => tidied(chapterOf(puzzle)) },
  kind: { titleOf: ({ puzzle }, options) => kindNameOf(puzzle, options) },
  size: {
    titleOf: sizeNameOf,
    rankOf: ({ puzzle }) => gridOf(puzzle).width * gridOf(puzzle).height,
  },
  difficulty: {
    titleOf: ({ difficulty }) => capitalized(difficulty ?? 'not graded'),
    rankOf: ({ difficulty }) => (difficulty ? rankOf(difficulty) : DIFFICULTIES.length),
  },
}

/** Gathers each chapter's puzzles, and numbers them through the book. */
export function chaptersOf(edition: Edition): Chapter[] {
  const { titleOf, rankOf = () => 0 } = DIVISIONS[edition.options.chapters]
  const ordered = itemsOf(edition).sort((a, b) => rankOf(a) - rankOf(b))
  const groups = [...groupBy(ordered, (item) => titleOf(item, edition.options))]
  const scoreOf = ({ score }: Item) =>
    isRising(edition.options) ? (score ?? DIFFICULTIES.length + 1) : 0
  let number = 0
  return groups.map(([title, items], i) => ({
    title: title || (groups.length === 1 ? '' : i === 0 ? 'First puzzles' : 'More puzzles'),
    items: items
      .toSorted((a, b) => scoreOf(a) - scoreOf(b))
      .map((item) => ({ ...item, number: ++number })),
  }))
}

export const hasChapters = ([first]: Chapter[]): boolean => !!first?.title

export const isRising = ({
  chapters,
  rising,
}: Pick<PublishOptions, 'chapters' | 'rising'>): boolean =>
  rising ?? !['named', 'none'].includes(chapters)
