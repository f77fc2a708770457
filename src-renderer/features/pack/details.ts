import { dayAfter, dayFormat, dayName, daysBetween } from '@shared/base/days'
import { distinct } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { chapterOf, dateOf, tagsOf } from '@shared/board/schedule'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Appraised } from './arrangements'

/** Changes to the details of many puzzles at once. */

export type Detail = 'title' | 'author' | 'chapter' | 'date' | 'tags' | 'points'

/** With no value, or an empty one, the key goes. */
export function withDetail(
  puzzle: Puzzle,
  key: Detail,
  value?: string | number | string[],
): Puzzle {
  const { [key]: _, ...rest } = puzzle
  return (String(value ?? '') ? { ...puzzle, [key]: value } : rest) as Puzzle
}

export const tagsIn = (text: string): string[] =>
  distinct(
    text
      .split(/[,;]/)
      .map((tag) => tag.trim())
      .filter(Boolean),
  )

export const sharedTags = (puzzles: Puzzle[]): string[] =>
  tagsOf(puzzles[0]).filter((tag) => puzzles.every((puzzle) => tagsOf(puzzle).includes(tag)))

/** Tags that only some of the puzzles have are left alone. */
export const retagged = (
  puzzle: Puzzle,
  before: Puzzle,
  shared: string[],
  wanted: string[],
): Puzzle =>
  withDetail(
    puzzle,
    'tags',
    distinct([...tagsOf(before).filter((tag) => !shared.includes(tag)), ...wanted]),
  )

/** The dates of puzzles that are dropped on a day. Dated ones keep their spacing, and others take the free days that follow. */
export function datesFrom(
  day: string,
  puzzles: Puzzle[],
  taken: ReadonlySet<string>,
  held = puzzles[0],
): string[] {
  const [dates, from] = [puzzles.flatMap((puzzle) => dateOf(puzzle) ?? []), dateOf(held)]
  if (from && dates.length === puzzles.length)
    return dates.map((date) => dayAfter(day, daysBetween(from, date)))
  const days = [day]
  for (let next = dayAfter(day, 1); days.length < puzzles.length; next = dayAfter(next, 1))
    if (!taken.has(next)) days.push(next)
  return days
}

const weekdayName = dayFormat({ weekday: 'long' })

const FIELDS: Record<string, (item: Appraised, number: number) => string | undefined> = {
  n: (_, number) => String(number),
  date: ({ puzzle }) => dateOf(puzzle) && dayName(String(puzzle.date)),
  weekday: ({ puzzle }) => dateOf(puzzle) && weekdayName(String(puzzle.date)),
  kind: ({ puzzle }) => rulesOf(puzzle).variant(puzzle),
  size: ({ puzzle }) => `${gridOf(puzzle).width}×${gridOf(puzzle).height}`,
  grade: ({ facts }) => capitalized(facts?.difficulty ?? ''),
  chapter: ({ puzzle }) => chapterOf(puzzle),
  title: ({ puzzle }) => puzzle.title,
}

export const TITLE_FIELDS = Object.keys(FIELDS)

/** `{nnn}` is the number with three figures. Any other word in braces stays as it is. */
export const titleFrom = (pattern: string, item: Appraised, number: number): string =>
  pattern
    .replace(/\{(\w+)\}/g, (whole, word: string) => {
      const name = word.toLowerCase()
      if (/^n+$/.test(name)) return String(number).padStart(name.length, '0')
      return Object.hasOwn(FIELDS, name) ? (FIELDS[name](item, number) ?? '') : whole
    })
    .trim()
