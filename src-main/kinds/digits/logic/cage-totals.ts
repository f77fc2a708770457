import { neighbourTable, square } from '@shared/grid'
import { memoize, memoizeWeakly, range, sum } from '@shared/lists'
import type { Difficulty } from '@shared/logic'
import { columnsOf, rowsOf, type Unit } from '@shared/units'
import { capitalized, spelled } from '@shared/words'
import type { Technique } from '../../../solving/reasoning'
import type { Cells } from '../layout'
import { weightsOf } from '../measures'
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

const runsOf = memoize((size: number) =>
  [rowsOf(size), columnsOf(size)].flatMap((lines) =>
    range(size - 1, 2).flatMap((count) =>
      range(size - count + 1).map((first) =>
        areaOf(
          `${lines[0].type}s ${first + 1} ${count === 2 ? 'and' : 'to'} ${first + count}`,
          lines.slice(first, first + count),
        ),
      ),
    ),
  ),
)

/** Each house, each pair of boxes or regions that touch, and each run of lines. */
const areasOf = memoizeWeakly((units: readonly Unit[]): Area[] => {
  const size = units[0].cells.length
  const houses = units.filter(({ cells }) => cells.length === size)
  const regions = houses.slice(2 * size)
  const neighbours = neighbourTable(square(size))
  const touch = (a: Unit, b: Unit) =>
    a.cells.some((cell) => neighbours[cell].some((next) => b.cells.includes(next)))
  const pairs = regions.flatMap((a, i) =>
    regions
      .slice(i + 1)
      .filter((b) => touch(a, b))
      .map((b) => areaOf(`${a.name} and ${b.name}`, [a, b])),
  )
  return [...houses.map((house) => areaOf(house.name, [house])), ...pairs, ...runsOf(size)]
})

const totalsOf = memoizeWeakly(({ size, board }: DigitState): Total[] => {
  const sums = board.clues.filter(({ op, cells }) => op === '+' || cells.length === 1)
  const cageAt = new Int16Array(size * size).fill(-1)
  sums.forEach(({ cells }, cage) => cells.forEach((cell) => (cageAt[cell] = cage)))
  const totals: Total[] = []
  const inside = new Int16Array(sums.length)
  const lastArea = new Int16Array(size * size).fill(-1)
  areasOf(board.units).forEach((area, index) => {
    inside.fill(0)
    for (const cell of area.cells) {
      lastArea[cell] = index
      if (cageAt[cell] >= 0) inside[cageAt[cell]]++
    }
    const isWhole = (cage: number) => cage >= 0 && inside[cage] === sums[cage].cells.length
    const innies = area.cells.filter((cell) => !isWhole(cageAt[cell]))
    let left = (area.houses * size * (size + 1)) / 2
    let crossing = 0
    const outies: number[] = []
    sums.forEach(({ cells, target }, cage) => {
      if (isWhole(cage)) left -= target
      else if (inside[cage] > 0) {
        crossing += target
        for (const cell of cells) if (lastArea[cell] !== index) outies.push(cell)
      }
    })
    if (innies.length < area.cells.length)
      totals.push({ area, side: 'innies', cells: innies, total: left })
    if (innies.every((cell) => cageAt[cell] >= 0))
      totals.push({ area, side: 'outies', cells: outies, total: crossing - left })
  })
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
