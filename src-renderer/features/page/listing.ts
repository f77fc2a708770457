import { dayName } from '@shared/base/days'
import { groupBy } from '@shared/base/lists'
import { chapterOf, CONTENTS, dateOf } from '@shared/board/schedule'
import type { Example } from '@shared/families/kind'
import type { Puzzle } from '@shared/kinds'
import type { Playable, PlayablePack } from '@shared/puzzles/playable'
import { captionOf, titleOf } from '@shared/puzzles/puzzle'
import { progressOf, type Progress } from './progress'

export interface Entry extends Playable {
  example?: Example<Puzzle>
  /** Its place in the pack, from 1. */
  number: number
  date?: string
}

/** In the order of their dates, after any that have none. */
export const entriesOf = ({ puzzles, examples }: PlayablePack): Entry[] =>
  puzzles
    .map((playable, i) => ({
      ...playable,
      example: examples[playable.exampleAt ?? -1],
      number: i + 1,
      date: dateOf(playable.puzzle),
    }))
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''))

export const isOut = ({ date }: Entry, today: string): boolean => !date || date <= today

const isUnsolved = (entry: Entry): boolean => !progressOf(entry)?.result

/** The puzzle that an address asks for. It may also be its board, its place in the pack or its date. */
export function entryAt(entries: Entry[], address: string, today: string): Entry | undefined {
  if (entries.length === 1 && (!address || address === CONTENTS)) return entries[0]
  if (address) {
    const names = [
      ({ id }: Entry) => id,
      ({ board }: Entry) => board,
      ({ number }: Entry) => String(number),
      ({ date }: Entry) => date,
    ]
    return names.flatMap(
      (nameOf) =>
        entries.find((entry) => encodeURIComponent(nameOf(entry) ?? '') === address) ?? [],
    )[0]
  }
  const todays = entries.filter(({ date }) => date === today)
  return todays.find(isUnsolved) ?? todays[0]
}

export const linkTo = ({ id }: Entry): string => `#${encodeURIComponent(id)}`

/** The newest first. */
export const asListed = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => (b.date ?? '').localeCompare(a.date ?? ''))

/** The first unsolved one in the list. From one that is skipped, or has no date, it looks onwards first. */
export function nextUnsolved(entries: Entry[], after: Entry, isSolved: boolean): Entry | undefined {
  const listed = asListed(entries)
  const at = after.date && isSolved ? -1 : listed.indexOf(after)
  return [...listed.slice(at + 1), ...listed.slice(0, Math.max(at, 0))].find(isUnsolved)
}

/** How many of the latest days in a row had a puzzle solved that was begun before the next came out. */
export function streakOf(
  entries: Entry[],
  progressFor: (entry: Entry) => Progress | undefined = progressOf,
): number {
  const days = [...groupBy(asListed(entries), ({ date }) => date ?? '')].filter(([day]) => day)
  const counts = (i: number) =>
    days[i][1].some((entry) => {
      const { result, begunOn = '' } = progressFor(entry) ?? {}
      return result && (i === 0 || begunOn < days[i - 1][0])
    })
  // The latest can still be solved, and so breaks nothing.
  const broken = days.findIndex((_, i) => i > 0 && !counts(i))
  return days.length === 0 ? 0 : (broken < 0 ? days.length : broken) - +!counts(0)
}

export const headingOf = ({ number, date, puzzle }: Entry): string =>
  date ? titleOf(puzzle) : `${number}. ${titleOf(puzzle)}`

/** "5 March 2027 · Queens 8×8 · hard", say. */
export const detailsOf = ({ date, puzzle, difficulty }: Entry): string =>
  [date && dayName(date), puzzle.title?.trim() && captionOf(puzzle), difficulty]
    .filter(Boolean)
    .join(' · ')

/** Whether every word of a search is somewhere in what is shown of it. */
export function matches(entry: Entry, search: string): boolean {
  const { puzzle, date } = entry
  const shown = [headingOf(entry), detailsOf(entry), chapterOf(puzzle), puzzle.author, date]
  const text = shown.join(' ').toLowerCase()
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}
