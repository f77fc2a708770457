import { filled, range, sum } from '@shared/base/lists'
import { columnsOf, rowsOf } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { ARITHMETIC, type CluedCage } from '@shared/constraints/cage/cage'
import type { DigitBoard } from '@shared/families/digits/board'
import { Cover, mostly, partly, runsOf, wholly, type Difference } from '../cover'
import { layoutOf, type DigitLayout } from '../layout'
import { exponentIn, primesUpTo, weightsOf, type Weights } from '../weights'

/** Counting arguments: what follows from each house holding every digit once. */

/** What the `plus` cells come to, less the `minus` cells, under each of an operator's weights. */
export interface Balance extends Difference {
  op: '+' | '*'
  totals: number[]
}

/** The whole-number weights that between them decide a sum or a product. */
export const weightsFor = (op: Balance['op'], size: number): Weights[] =>
  op === '+' ? [weightsOf(size).digits] : weightsOf(size).exponents

export function balanceOf(op: Balance['op'], { cells, target }: CluedCage, size: number): Balance {
  const totals = op === '+' ? [target] : primesUpTo(size).map((prime) => exponentIn(target, prime))
  return { op, plus: cells, minus: [], totals }
}

/** The clue without the operators that its size and shape rule out, or null if none is left. */
export function withLikelyOperator(clue: CluedCage, layout: DigitLayout): CluedCage | null {
  const { op, cells, target } = clue
  const { size } = layout
  if (op === '=') return cells.length === 1 ? clue : null
  const smallest = layout.segments(cells).flatMap(({ length }) => range(length, 1))
  const least = sum(smallest)
  const leastProduct = smallest.reduce((a, b) => a * b)
  const unfactored = primesUpTo(size).reduce((n, p) => n / p ** exponentIn(n, p), target)
  const isLikely = {
    '+': least <= target && target <= cells.length * (size + 1) - least,
    '-': target <= 2 * size - least && target <= size,
    '*': unfactored === 1 && leastProduct <= target,
    '/': target > 0 && target * leastProduct <= size * size && target <= size,
  }
  const ops = (op === '?' ? ARITHMETIC : [op]).filter((each) => isLikely[each])
  if (ops.length === 0) return null
  return ops.length === 1 ? { ...clue, op: ops[0] } : clue
}

/** Takes `houses` whole houses from the totals. */
function lessHouses({ op, totals }: Pick<Balance, 'op' | 'totals'>, houses: number, size: number) {
  return weightsFor(op, size).map((weights, i) => totals[i] - houses * sum(weights))
}

/** The same fact in fewer cells: where a cage fills most of a row or column, count the rest. */
export function shortened(balance: Balance, { size }: DigitLayout): Balance {
  const inside = new Set(balance.plus)
  const [byRows, byColumns] = [rowsOf(size), columnsOf(size)].map((all) => {
    const isMostlyInside = (line: Cells) => 2 * line.filter((c) => inside.has(c)).length > size
    const lines = all.map(({ cells }) => cells).filter(isMostlyInside)
    const covered = new Set(lines.flat())
    return {
      op: balance.op,
      plus: balance.plus.filter((cell) => !covered.has(cell)),
      minus: [...covered].filter((cell) => !inside.has(cell)),
      totals: lessHouses(balance, lines.length, size),
    }
  })
  return lengthOf(byRows) <= lengthOf(byColumns) ? byRows : byColumns
}

export const lengthOf = ({ plus, minus }: Difference): number => plus.length + minus.length

/** Keeps the first of each set of alike facts, since the rest of the board mirrors an area. */
function withoutRepeats<D extends Difference & { totals?: number[] }>(facts: D[]): D[] {
  const side = (cells: Cells) => String.fromCharCode(...Uint8Array.from(cells).sort(), 256)
  const keyOf = ({ plus, minus, totals = [] }: D) => {
    const [added, taken] = [side(plus), side(minus)]
    return added < taken ? added + taken + totals : taken + added + totals.map((total) => -total)
  }
  return [...new Map(facts.map((fact) => [keyOf(fact), fact])).values()]
}

/** Lines hold the same digits as an equal number of regions, so what is left over matches. */
export function leftoversOf(layout: DigitLayout): Difference[] {
  const { size } = layout
  const cover = new Cover(
    layout.regions.map(({ cells }) => cells),
    size,
  )
  const { shares } = cover
  const facts: Difference[] = []
  for (const run of runsOf(size)) {
    const lines = run.lines.length
    cover.layOver(run.cells)
    if (cover.leastLength() > 2 * size) continue
    // One line is worth pairing with every region that it shares two cells with.
    const met = cover.pick((inside) => inside > (lines === 1 ? 1 : 0))
    const choices =
      lines === 1
        ? met.map((i) => [i])
        : [met.sort((a, b) => shares[b] - shares[a]).slice(0, lines)]
    for (const taken of choices) {
      const length = cover.lengthOf(taken)
      if (taken.length === lines && length > 0 && length <= 2 * size)
        facts.push(cover.difference(taken))
    }
  }
  return withoutRepeats(facts)
}

/** Regions, alone and in pairs that a cage joins. */
function regionAreas(layout: DigitLayout, cages: readonly Cells[]): Cells[] {
  const regions = layout.regions.map(({ cells }) => cells)
  const regionAt = filled(layout.size ** 2, -1)
  regions.forEach((cells, region) => cells.forEach((cell) => (regionAt[cell] = region)))
  const areas = new Map<number, Cells>()
  for (const cells of cages) {
    for (const cell of cells) {
      const [a, b] = [regionAt[cells[0]], regionAt[cell]]
      if (a >= 0 && b >= 0 && a !== b) areas.set((1 << a) | (1 << b), regions[a].concat(regions[b]))
    }
  }
  return [...regions, ...areas.values()]
}

/** Innies and outies of up to `longest` cells, and the whole board's however many there are. */
export function balancesOf(board: DigitBoard, longest: number): Balance[] {
  const { size, cages } = board
  return (['+', '*'] as const).flatMap((op) => {
    if (!cages.some((clue) => clue.op === op)) return []
    const known = cages.filter((clue) => clue.op === op || clue.cells.length === 1)
    const groups = known.map(({ cells }) => cells)
    const cageTotals = known.map((clue) => balanceOf(op, clue, size).totals)
    const balances: Balance[] = []
    const cover = new Cover(groups, size)
    for (const area of [
      ...runsOf(size).map(({ cells }) => cells),
      ...regionAreas(layoutOf(board), groups),
    ]) {
      cover.layOver(area)
      const limit = area.length === size * size ? area.length : longest
      if (cover.leastLength() > limit) continue
      // Each choice includes the one before, so it is new only if it is larger.
      let before = 0
      for (const isTaken of [wholly, mostly, partly]) {
        const taken = cover.pick(isTaken)
        if (taken.length === before || cover.lengthOf(taken) > limit) continue
        before = taken.length
        const { plus, minus } = cover.difference(taken)
        const caged = cageTotals[0].map((_, i) => sum(taken.map((cage) => cageTotals[cage][i])))
        const excess = lessHouses({ op, totals: caged }, area.length / size, size)
        balances.push(
          plus.length === 0
            ? { op, plus: minus, minus: plus, totals: excess }
            : { op, plus, minus, totals: excess.map((total) => 0 - total) },
        )
      }
    }
    return withoutRepeats(balances)
  })
}
