import { neighbourTable, square } from '@shared/base/grid'
import { groupBy, memoize, memoizeWeakly, sum } from '@shared/base/lists'
import { capitalized, spelled } from '@shared/base/words'
import type { Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Technique } from '@main/solving/reasoning'
import { Cover, partly, runsOf, wholly } from '../cover'
import { Layout, layoutOf } from '../layout'
import { weightsOf } from '../weights'
import { CageOptions, lossesOf } from './cage-options'
import { lossLabel } from './cage-words'
import type { DigitState } from './state'

/** Whole houses, whose digits therefore have a known sum. */
interface Area {
  name: string
  cells: Cells
  houses: number
}

/** Cells in an area that its cages leave out (innies), or that they take in beyond it (outies). */
interface Total {
  area: Area
  side: 'innies' | 'outies'
  cells: Cells
  total: number
  options?: CageOptions
}

const areaOf = (name: string, units: readonly Unit[]): Area => ({
  name,
  cells: units.flatMap(({ cells }) => cells),
  houses: units.length,
})

/** Runs of two or more lines: rows before columns, and the shortest first. */
const longRunsOf = memoize((size: number) =>
  [...groupBy(runsOf(size), ({ lines }) => lines[0].type)].flatMap(([type, runs]) =>
    runs
      .filter(({ lines }) => lines.length > 1)
      .sort((a, b) => a.lines.length - b.lines.length)
      .map(({ lines, first }) =>
        areaOf(
          `${type}s ${first} ${lines.length === 2 ? 'and' : 'to'} ${first + lines.length - 1}`,
          lines,
        ),
      ),
  ),
)

/** Each house, each pair of boxes or regions that touch, and each run of lines. */
const areasOf = memoizeWeakly(({ size, units, regions }: Layout): Area[] => {
  const houses = units.filter(({ cells }) => cells.length === size)
  const neighbours = neighbourTable(square(size))
  const touch = (a: Unit, b: Unit) =>
    a.cells.some((cell) => neighbours[cell].some((next) => b.cells.includes(next)))
  const pairs = regions.flatMap((a, i) =>
    regions
      .slice(i + 1)
      .filter((b) => touch(a, b))
      .map((b) => areaOf(`${a.name} and ${b.name}`, [a, b])),
  )
  return [...houses.map((house) => areaOf(house.name, [house])), ...pairs, ...longRunsOf(size)]
})

const totalsOf = memoizeWeakly(({ size, board }: DigitState): Total[] => {
  const sums = board.cages.filter(({ op, cells }) => op === '+' || cells.length === 1)
  const cover = new Cover(
    sums.map(({ cells }) => cells),
    size,
  )
  const totals: Total[] = []
  for (const area of areasOf(layoutOf(board))) {
    cover.layOver(area.cells)
    const leftBy = (taken: number[]) =>
      (area.houses * size * (size + 1)) / 2 - sum(taken.map((cage) => sums[cage].target))
    const [inside, met] = [cover.pick(wholly), cover.pick(partly)]
    if (inside.length > 0)
      totals.push({
        area,
        side: 'innies',
        cells: cover.difference(inside).plus,
        total: leftBy(inside),
      })
    const { plus: uncaged, minus: outies } = cover.difference(met)
    if (uncaged.length === 0)
      totals.push({ area, side: 'outies', cells: outies, total: 0 - leftBy(met) })
  }
  return totals.filter(({ cells }) => cells.length > 0 && cells.length <= 2 * size)
})

function hasFewOpen({ digits }: DigitState, cells: Cells, most: number): boolean {
  let open = 0
  for (let i = 0; i < cells.length; i++) if (digits[cells[i]] === 0 && ++open > most) return false
  return open > 0
}

function premise(state: DigitState, { area, side, cells, total }: Total): string {
  const { size, digits } = state
  const open = cells.filter((cell) => digits[cell] === 0).length
  const owed = total - sum(cells.map((cell) => digits[cell]))
  const whole = `${capitalized(area.name)} must add up to ${(area.houses * size * (size + 1)) / 2}`
  const subject = open === 1 ? 'the one empty cell' : `the ${spelled(open)} empty cells`
  const place = side === 'innies' ? 'not in a sum wholly inside' : 'where cages stick out'
  return `${whole}, which leaves ${owed} for ${subject} ${place}`
}

interface Reach {
  /** The most empty cells that may share a total. */
  cells: number
  /** The most houses that may be added up. */
  houses?: number
}

/** Innies and outies: what is left of the houses' total once their cages are taken from it. */
export function totalsTechnique(
  state: DigitState,
  difficulty: Difficulty,
  effort: number,
  { cells: most, houses = Infinity }: Reach,
): Technique {
  const weights = weightsOf(state.size).digits
  let totals: Total[] | undefined
  return {
    name: 'Innies and outies',
    difficulty,
    effort,
    find(budget) {
      if (!totals) budget.spend((state.size ** 3) >> 2)
      totals ??= totalsOf(state).filter(({ area }) => area.houses <= houses)
      budget.spend(1 + (totals.length >> 5))
      for (const each of totals) {
        const { area, cells, total } = each
        if (!hasFewOpen(state, cells, most)) continue
        each.options ??= new CageOptions(state, cells, [
          { weights, total, usable: ~0, signs: cells.map(() => 1) },
        ])
        const { support } = each.options.refresh(budget)
        const removed = lossesOf(state, cells, (i) => support[i])
        if (!removed) continue
        return {
          cells: each.side === 'innies' ? area.cells : [...area.cells, ...cells],
          removed,
          text: () => `${premise(state, each)}, so ${lossLabel(state, removed)}.`,
        }
      }
      return null
    },
  }
}
