import { dayAfter, daysBetween, weekdayOf } from '@shared/base/days'
import { cheapest, groupBy, range } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { dateOf } from '@shared/board/schedule'
import type { Puzzle } from '@shared/kinds'
import { warnings, type Flaw } from './preflight'

/** A schedule shorter than this many days has not shown which days of the week it rests on. */
const FORTNIGHT = 14
const MOST_NAMED = 8

/** The runs of days on which a schedule has no puzzle, though its usual rhythm would. */
export function gapsIn(dates: readonly string[]): string[][] {
  const days = [...new Set(dates)].sort()
  const steps = days.slice(1).map((day, i) => daysBetween(days[i], day))
  const [usual = 1] =
    cheapest(
      groupBy(steps, (step) => step),
      ([step, alike]) => step / 1e6 - alike.length,
    ) ?? []
  const weekdays = new Set(days.map(weekdayOf))
  const hasRests = days.length > 1 && daysBetween(days[0], days[days.length - 1]) >= FORTNIGHT
  // Two days make a step, but not a rhythm.
  const isRhythm = steps.filter((each) => each === usual).length > 1
  const isByWeekday =
    hasRests && 2 * weekdays.size <= days.length && weekdays.size < 7 && usual <= 7
  const step = isRhythm && !isByWeekday ? usual : 1
  return steps
    .map((length, i) =>
      range(Math.max(0, Math.min(Math.round(length / step), 400) - 1), 1)
        .map((turn) => dayAfter(days[i], turn * step))
        .filter((day) => !isByWeekday || weekdays.has(weekdayOf(day))),
    )
    .filter(({ length }) => length > 0)
}

function someOf(texts: string[], more: string): Flaw[] {
  const rest = texts.length - MOST_NAMED
  const shown =
    rest > 1 ? [...texts.slice(0, MOST_NAMED), `There are ${plural(rest, more)} like these`] : texts
  return warnings(shown)
}

/** Dates that are used twice, and gaps. `numberOf` gives the number by which the user knows a puzzle. */
export function scheduleFlaws(
  puzzles: readonly Puzzle[],
  numberOf = (index: number) => index + 1,
): Flaw[] {
  const byDay = groupBy(range(puzzles.length), (index) => dateOf(puzzles[index]) ?? '')
  byDay.delete('')
  const clashes = [...byDay]
    .filter(([, { length }]) => length > 1)
    .map(
      ([day, indexes]) =>
        `The date ${day} is used ${indexes.length > 2 ? `${indexes.length} times` : 'twice'}, by puzzles ${listed(indexes.slice(0, MOST_NAMED).map(numberOf))}`,
    )
  const gaps = gapsIn([...byDay.keys()]).map(
    ([first, ...rest]) =>
      `There is a gap in the dates: no puzzle ${rest.length > 0 ? `from ${first} to ${rest.at(-1)}` : `on ${first}`}`,
  )
  return [...someOf(clashes, 'more date'), ...someOf(gaps, 'more gap')]
}
