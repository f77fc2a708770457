import { chapterOf, dateOf } from '@shared/board/schedule'
import type { Example } from '@shared/families/kind'
import type { Puzzle } from '@shared/kinds'
import type { Playable, PlayablePack } from '@shared/puzzles/playable'
import { captionOf, titleOf } from '@shared/puzzles/puzzle'
import { dayName } from './days'
import { progressOf } from './progress'

/** The address of the list of puzzles. */
export const CONTENTS = 'all'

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

/** The puzzle that an address asks for. A number is its place in the pack, as in older links. */
export function entryAt(entries: Entry[], address: string, today: string): Entry | undefined {
  if (entries.length === 1) return entries[0]
  if (address) return entries.find(({ id, number }) => address === id || address === String(number))
  const todays = entries.filter(({ date }) => date === today)
  return todays.find(isUnsolved) ?? todays[0]
}

/** The first unsolved one after this, going round to the start. */
export function nextUnsolved(entries: Entry[], after?: Entry): Entry | undefined {
  const at = after ? entries.indexOf(after) : -1
  return [...entries.slice(at + 1), ...entries.slice(0, Math.max(at, 0))].find(isUnsolved)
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
