import { bitsOf } from '@shared/base/bits'
import { range, sum } from '@shared/base/lists'
import type { Budget } from '@main/solving/budget'
import { countFigure, countText, regionsCounted, type Count, type Share } from './counting-words'
import type { Deduced, Scan } from './finding'
import { COLUMN, REGION, ROW, unitAt, UNPAINTED } from './layout'
import { consequence, fits } from './packing'
import type { Position } from './position'

const WIDEST_BAND = 4

function shareOf(position: Position, region: number, lines: number[], budget: Budget): Share {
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
    const { need, inside, outside } = share
    // What the other regions must give, or cannot give, may leave this one no choice.
    const upper = Math.min(share.most, due - (least - share.least))
    const lower = Math.max(share.least, due - (most - share.most))
    if (upper !== lower || (upper === need && outside.length === 0)) continue
    const within = consequence(position, inside, upper, budget)
    const effect = within ?? consequence(position, outside, need - upper, budget)
    if (!effect) continue
    const count: Count = {
      lines,
      due,
      share,
      given: upper,
      others: shares.filter((other) => other !== share),
    }
    const counted = regionsCounted(count)
    return {
      ...effect,
      units: [...lines, ...counted.map((each) => each.unit)],
      heedsCrossings: true,
      text: (subject) => countText(layout, count, subject, effect, within !== null),
      figure: () => countFigure(layout, count),
      effort: 0.15 + 0.1 * lines.length + 0.03 * counted.length,
    }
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
