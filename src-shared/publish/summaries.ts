import { ascending, distinct } from '@shared/base/lists'
import { capitalized, listed, plural } from '@shared/base/words'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { kindNameOf, type Item } from './edition'
import type { PublishOptions } from './options'

/** "Easy to hard", or nothing if the book keeps its difficulties to itself or some are unknown. */
export function levelsOf(items: Item[], options: PublishOptions): string {
  const levels = DIFFICULTIES.filter((level) => items.some((item) => item.difficulty === level))
  const ends = distinct([...levels.slice(0, 1), ...levels.slice(-1)])
  const isKnown = items.every(({ difficulty }) => difficulty)
  return options.difficulty && isKnown ? capitalized(ends.join(' to ')) : ''
}

/** "24 puzzles · Easy to hard", say. */
export const summaryOf = (items: Item[], options: PublishOptions): string =>
  options.tagline
    ? [plural(items.length, 'puzzle'), levelsOf(items, options)].filter(Boolean).join(' · ')
    : ''

export const kindsOf = (items: Item[], options: PublishOptions): string =>
  listed(distinct(items.map(({ puzzle }) => kindNameOf(puzzle, options))))

/** "Puzzles 1–4, 9", or only how many there are if that would take more runs than allowed. */
export function numbersOf(items: Item[], mostRuns = Infinity): string {
  const runs: number[][] = []
  for (const number of ascending(items.map((item) => item.number))) {
    const last = runs.at(-1)
    if (last?.at(-1) === number - 1) last[1] = number
    else runs.push([number])
  }
  if (runs.length > mostRuns) return plural(items.length, 'puzzle')
  return `Puzzle${items.length > 1 ? 's' : ''} ${runs.map((run) => run.join('–')).join(', ')}`
}
