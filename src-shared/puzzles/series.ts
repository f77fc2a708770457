import { dayAfter, dayFormat, dayName } from '@shared/base/days'
import { range, sum } from '@shared/base/lists'
import { capitalized, listed } from '@shared/base/words'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { GenerateRequest } from './generation'
import type { Difficulty } from './logic'

/** A run of puzzles of one level. */
export interface Part {
  count: number
  difficulty: Difficulty
  /** With none, the request's own. */
  size?: number
  chapter: string
}

/** A plan for many puzzles, which all share the rest of one request. */
export interface Series {
  parts: Part[]
  /** How many times the parts are gone through. */
  rounds: number
  /** A pattern with fields in braces, as a chapter may be too. */
  title: string
  /** Empty for puzzles with no dates. */
  firstDate: string
  daysApart: number
}

/** One puzzle's place in a series. */
export interface Slot extends Part {
  size: number
  /** These three count from 1. */
  number: number
  numberInPart: number
  round: number
  date?: string
}

const dayOf = (format: (day: string) => string) => (slot: Slot) =>
  slot.date ? format(slot.date) : ''

const FIELDS: Record<string, (slot: Slot, kind: string) => string | number> = {
  n: ({ number }) => number,
  i: ({ numberInPart }) => numberInPart,
  round: ({ round }) => round,
  kind: (_, kind) => kind,
  size: ({ size }) => `${size}×${size}`,
  level: ({ difficulty }) => capitalized(difficulty),
  weekday: dayOf(dayFormat({ weekday: 'long' })),
  date: dayOf(dayName),
}

const NEED_DATES = ['weekday', 'date']
const FIELD = /\{([^{}]*)\}/g

const nameOf = (field: string) => field.trim().toLowerCase()

export const FIELD_NAMES = Object.keys(FIELDS).map((name) => `{${name}}`)

export const lengthOf = ({ parts, rounds }: Series): number =>
  rounds * sum(parts.map(({ count }) => count))

/** Why the series cannot be made as it is written. */
export function seriesFault({ title, parts, firstDate }: Series): string | undefined {
  const names = [title, ...parts.map(({ chapter }) => chapter)].flatMap((pattern) =>
    [...pattern.matchAll(FIELD)].map(([, field]) => nameOf(field)),
  )
  const unknown = names.find((name) => !Object.hasOwn(FIELDS, name))
  if (unknown !== undefined)
    return `There is no field {${unknown}}. The fields are ${listed(FIELD_NAMES)}`
  const dated = names.find((name) => NEED_DATES.includes(name))
  return dated && !firstDate ? `{${dated}} needs a first date` : undefined
}

export function slotsOf(series: Series, size: number): Slot[] {
  const { parts, rounds, firstDate, daysApart } = series
  return range(rounds, 1)
    .flatMap((round) =>
      parts.flatMap((part) =>
        range(part.count, 1 + (round - 1) * part.count).map((numberInPart) => ({
          ...part,
          size: part.size ?? size,
          numberInPart,
          round,
        })),
      ),
    )
    .map((slot, i) => ({
      ...slot,
      number: i + 1,
      date: firstDate ? dayAfter(firstDate, i * daysApart) : undefined,
    }))
}

export const requestFor = (
  request: GenerateRequest,
  { size, difficulty }: Slot,
): GenerateRequest => ({
  ...request,
  size,
  difficulty,
  holes: size === request.size ? request.holes : undefined,
})

/** The title, chapter and date of a slot, leaving out any that is empty. */
export function detailsFor(
  { title }: Series,
  slot: Slot,
  kind: string,
): Record<string, string | undefined> {
  const filled = (pattern: string) =>
    pattern.replace(FIELD, (_, field) => String(FIELDS[nameOf(field)](slot, kind))).trim()
  const details = { title: filled(title), chapter: filled(slot.chapter), date: slot.date }
  return Object.fromEntries(Object.entries(details).filter(([, text]) => text))
}

export const placedIn = (series: Series, slot: Slot, puzzle: Puzzle): Puzzle => ({
  ...puzzle,
  ...detailsFor(series, slot, rulesOf(puzzle).variant(puzzle)),
})
