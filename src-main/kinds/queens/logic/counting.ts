import { bitsOf, lowestBit } from '@shared/base/bits'
import { range, sum } from '@shared/base/lists'
import type { Budget } from '@main/solving/budget'
import { outcomeText, pieces, type Deduced, type Scan } from './finding'
import { COLUMN, REGION, ROW, unitAt, UNPAINTED, widened } from './layout'
import { consequence, fits } from './packing'
import type { Position } from './position'

const WIDEST_BAND = 4

/** How many 2×2 blocks it takes to cover these places along two neighbouring lines. */
function blocksOver(places: number): number {
  let blocks = 0
  for (; places; blocks++) places &= ~(3 << lowestBit(places))
  return blocks
}

function blocksIn(position: Position, family: number, first: number): Deduced | null {
  const { layout } = position
  const along = family === ROW ? COLUMN : ROW
  const units = range(2, unitAt(family, first))
  const [one, other] = units.map((unit) => position.span(unit, along))
  const due = 2 * layout.stars
  if (blocksOver(one | other) > due + 1) return null
  const nearby = range(4, first - 1).filter((line) => line >= 0 && line < layout.size)
  const empty = nearby.flatMap((line) =>
    position.openCells(unitAt(family, line)).filter((cell) => {
      const kept = ~widened(1 << layout.indexIn(along, cell))
      if (line < first) return blocksOver((one & kept) | other) < due
      if (line > first + 1) return blocksOver(one | (other & kept)) < due
      return blocksOver((one | other) & kept) + 1 < due
    }),
  )
  if (empty.length === 0) return null
  const text = () =>
    `${layout.name(...units)} hold ${pieces(layout, due)} and a 2×2 block holds at most one, so to leave enough blocks ${outcomeText(layout, { empty })}`
  return { empty, units, text }
}

export const blockCover: Scan = (position, budget, visit) => {
  for (const family of [ROW, COLUMN]) {
    for (let first = 0; first + 1 < position.layout.size; first++) {
      budget.spend(2)
      const finding = blocksIn(position, family, first)
      if (finding && visit(finding)) return
    }
  }
}

/** The fewest and most stars that a region can still put in a band of lines. */
function shareOf(position: Position, region: number, lines: number[], budget: Budget) {
  const unit = unitAt(REGION, region)
  const need = position.need(unit)
  const family = lines[0] < unitAt(COLUMN, 0) ? ROW : COLUMN
  const inside: number[] = []
  const outside: number[] = []
  for (const cell of position.openCells(unit)) {
    const isInside = lines.includes(unitAt(family, position.layout.indexIn(family, cell)))
    ;(isInside ? inside : outside).push(cell)
  }
  budget.spend(1)
  if (region === UNPAINTED) return { unit, need, inside, outside: [], least: 0, most: need }
  const room = (cells: number[]) => {
    let count = need
    while (!fits(position, cells, count, budget)) count--
    return count
  }
  return { unit, need, inside, outside, least: need - room(outside), most: room(inside) }
}

function countIn(position: Position, lines: number[], budget: Budget): Deduced | null {
  const { layout } = position
  const due = sum(lines.map((line) => position.need(line)))
  if (due === 0) return null
  const met = lines.reduce((mask, line) => mask | position.span(line, REGION), 0)
  const shares = bitsOf(met).map((region) => shareOf(position, region, lines, budget))
  const [least, most] = [sum(shares.map((s) => s.least)), sum(shares.map((s) => s.most))]
  for (const share of shares) {
    const { unit, need, inside, outside } = share
    // What the other regions must give, or cannot give, may leave this one no choice.
    const upper = Math.min(share.most, due - (least - share.least))
    const lower = Math.max(share.least, due - (most - share.most))
    if (upper !== lower || (upper === need && outside.length === 0)) continue
    const effect =
      consequence(position, inside, upper, budget) ??
      consequence(position, outside, need - upper, budget)
    if (!effect) continue
    const text = () => {
      const owner = unit === unitAt(REGION, UNPAINTED) ? 'the unpainted cells' : layout.name(unit)
      const given = upper === 0 ? 'none' : `exactly ${pieces(layout, upper)}`
      return `counting region by region, ${layout.name(...lines)} must get ${given} of the ${due} still missing from ${owner}, so ${outcomeText(layout, effect)}`
    }
    return { ...effect, units: [...lines, unit], text, effort: 0.3 + 0.15 * lines.length }
  }
  return null
}

export const starCount: Scan = (position, budget, visit) => {
  for (let width = 1; width <= WIDEST_BAND; width++) {
    for (const family of [ROW, COLUMN]) {
      for (let first = 0; first + width <= position.layout.size; first++) {
        const finding = countIn(position, range(width, unitAt(family, first)), budget)
        if (finding && visit(finding)) return
      }
    }
  }
}
