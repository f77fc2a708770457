import { distinct, sum } from '@shared/base/lists'
import { capitalized, listed, spelled } from '@shared/base/words'
import type { Figure } from '@shared/puzzles/logic'
import type { Change } from './finding'
import { REGION, unitAt, UNPAINTED, type UnitTable } from './layout'
import { fitting, pieces, type Subject } from './words'

/** A region's open cells in and out of a band of lines, and the fewest and most stars that it can put in. */
export interface Share {
  unit: number
  need: number
  inside: number[]
  outside: number[]
  least: number
  most: number
}

/** Of the stars that some lines are `due`, one region's `share` has to be `given`. */
export interface Count {
  lines: number[]
  due: number
  share: Share
  given: number
  others: Share[]
}

/** Whether it is the other regions, and not its own shape, that hold the share down or up. */
const isCapped = ({ share, given }: Count) => share.most > given
const isRaised = ({ share, given }: Count) => share.least < given

const givers = (count: Count, bound: 'least' | 'most') =>
  (bound === 'least' ? isCapped(count) : isRaised(count))
    ? count.others.filter((other) => other[bound] > 0)
    : []

/** The region whose share is fixed, then those that fix it. */
export const regionsCounted = (count: Count): Share[] =>
  distinct([count.share, ...givers(count, 'least'), ...givers(count, 'most')])

const ownerOf = (layout: UnitTable, { unit }: Share) =>
  unit === unitAt(REGION, UNPAINTED) ? 'the unpainted area' : layout.name(unit)

/** What the other regions give, one by one, and what that leaves. */
function balance(layout: UnitTable, count: Count, bound: 'least' | 'most'): string {
  const { due, share } = count
  const shares = givers(count, bound)
  const owner = ownerOf(layout, share)
  if (shares.length === 0)
    return bound === 'most' ? `no region but ${owner} has room there` : `${owner} can give no more`
  const amounts = shares.map((each) => each[bound])
  const parts = listed(shares.map((each) => `${each[bound]} from ${ownerOf(layout, each)}`))
  const left = `${[due, ...amounts].join(' − ')} = ${due - sum(amounts)}`
  return bound === 'least'
    ? `for want of room elsewhere, at least ${parts} must go there, which leaves at most ${left} for ${owner}`
    : `there is room for at most ${parts}, which leaves at least ${left} for ${owner}`
}

function bounds(layout: UnitTable, count: Count): string[] {
  const { share, given } = count
  const owner = ownerOf(layout, share)
  const spare = share.need - given
  const clauses: string[] = []
  if (isCapped(count)) clauses.push(balance(layout, count, 'least'))
  if (isRaised(count)) clauses.push(balance(layout, count, 'most'))
  if (!isCapped(count) && spare > 0)
    clauses.push(`${owner} has room there for ${given > 0 ? `only ${given}` : 'none'}`)
  if (!isRaised(count) && given > 0)
    clauses.push(
      `${owner} needs ${share.need}, and has room elsewhere for ${spare > 0 ? `only ${spare}` : 'none'}`,
    )
  return clauses
}

export function countText(
  layout: UnitTable,
  count: Count,
  subject: Subject,
  { queens }: Change,
  isWithin: boolean,
): string {
  const { lines, due, share, given } = count
  const band = layout.name(...lines)
  const [stars, room] = isWithin ? [given, share.inside] : [share.need - given, share.outside]
  const held = `${stars > 0 ? 'exactly ' : ''}${pieces(layout, stars)}`
  const outcome =
    stars === 0
      ? `${listed(subject.names)} must be empty`
      : fitting(layout, subject, queens !== undefined, {
          owner: 'it',
          due: stars === 1 ? `that ${layout.piece}` : `those ${spelled(stars)}`,
          room,
        })
  return [
    `${band} still ${lines.length > 1 ? 'need' : 'needs'} ${pieces(layout, due)}`,
    ...bounds(layout, count).map(capitalized),
    `So ${ownerOf(layout, share)} has ${held} to place ${isWithin ? 'in' : 'outside'} ${band}, and ${outcome}`,
  ].join('. ')
}

/** The band with what it needs, and each region's part of it with what that gives. */
export function countFigure(layout: UnitTable, count: Count): Figure {
  function labelOf(share: Share): string {
    const { least, most } = share
    if (share === count.share) return String(count.given)
    if (least === most) return String(least)
    if (!givers(count, 'least').includes(share)) return `≤${most}`
    return isRaised(count) ? `${least}–${most}` : `≥${least}`
  }
  const band = count.lines.flatMap((line) => layout.cellsOf(line))
  return {
    areas: [
      { cells: band, group: 0, label: String(count.due) },
      ...regionsCounted(count).map((share) => ({
        cells: share.inside,
        group: 1 as const,
        label: labelOf(share),
      })),
    ],
  }
}
