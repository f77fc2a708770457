import { hasBit } from '@shared/base/bits'
import { neighbourTable, square } from '@shared/base/grid'
import { distinct, groupBy, memoize, memoizeWeakly, range, sum } from '@shared/base/lists'
import { capitalized, listed } from '@shared/base/words'
import { linearSum } from '@shared/board/primitives'
import type { Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import type { CluedCage } from '@shared/constraints/cage/cage'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Deduction, Removals, Technique } from '@main/solving/reasoning'
import type { TrialRule } from '@main/solving/trial-rule'
import { Cover, partly, runsOf, wholly } from '../cover'
import { DigitLayout, layoutOf } from '../layout'
import { weightsOf } from '../weights'
import { CageOptions, lossesOf } from './cage-options'
import { lossLabel, worked } from './cage-words'
import { liveRule } from './live-rules'
import { perState, type DigitState } from './state'

/** A what-if heeds no total with more empty cells than this. */
const LONGEST_IN_WHAT_IF = 8

/** Whole houses, whose digits therefore have a known sum. */
export interface Area {
  name: string
  cells: Cells
  houses: number
  whole: number
}

/** Cells in an area that its cages leave out (innies), or that they take in beyond it (outies). */
interface Total {
  area: Area
  side: 'innies' | 'outies'
  /** The cages that are counted. */
  cages: CluedCage[]
  cells: Cells
  total: number
  options?: CageOptions
}

const areaOf = (name: string, units: readonly Unit[]): Area => ({
  name,
  cells: units.flatMap(({ cells }) => cells),
  houses: units.length,
  whole: units.length * sum(range(units[0].cells.length, 1)),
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
export const houseAreasOf = memoizeWeakly(({ size, units, regions }: DigitLayout): Area[] => {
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

const totalsOf = perState(({ size, board }: DigitState): Total[] => {
  const sums = board.cages.filter(({ op, cells }) => op === '+' || cells.length === 1)
  const groups = sums.map(({ cells }) => cells)
  const cover = new Cover(groups, size)
  const totals: Total[] = []
  for (const area of houseAreasOf(layoutOf(board))) {
    cover.layOver(area.cells)
    const leftBy = (taken: number[]) => area.whole - sum(taken.map((cage) => sums[cage].target))
    const [inside, met] = [cover.pick(wholly), cover.pick(partly)]
    const add = (side: Total['side'], taken: number[], cells: Cells, total: number) =>
      totals.push({ area, side, cages: taken.map((cage) => sums[cage]), cells, total })
    if (inside.length > 0) add('innies', inside, cover.difference(inside).plus, leftBy(inside))
    const { plus: uncaged, minus: outies } = cover.difference(met)
    if (uncaged.length === 0) add('outies', met, outies, 0 - leftBy(met))
  }
  return totals.filter(({ cells }) => cells.length > 0 && cells.length <= 2 * size)
})

function hasFewOpen({ digits }: DigitState, cells: Cells, most: number): boolean {
  let open = 0
  for (let i = 0; i < cells.length; i++) if (digits[cells[i]] === 0 && ++open > most) return false
  return open > 0
}

function premise(state: DigitState, { area, side, cages, cells, total }: Total): string {
  const [{ digits }, { whole }] = [state, area]
  const targets = cages.map(({ target }) => target)
  const counted = `${cages.length > 1 ? 'cages' : 'cage'} ${side === 'innies' ? 'wholly inside' : area.houses > 1 ? 'over them' : 'over it'}`
  const known = cells.flatMap((cell) => digits[cell] || [])
  const open = cells.filter((cell) => digits[cell] === 0)
  const terms = side === 'innies' ? [whole, sum(targets)] : [sum(targets), whole]
  const owed = worked([...terms, ...known], '−', total - sum(known))
  const less = known.length > 0 ? ` With ${listed(known)} placed,` : ''
  const place = side === 'innies' ? '' : `, which ${open.length > 1 ? 'stick' : 'sticks'} out`
  return `${capitalized(area.name)} must add up to ${whole}, and the ${counted} to ${worked(targets, '+', sum(targets))}.${less} ${less ? 'that' : 'That'} leaves ${owed} for ${state.spots(open)}${place}`
}

function totalStep(state: DigitState, each: Total, removed: Removals): Deduction {
  const { area, cages, cells, total } = each
  const open = cells.filter((cell) => state.digits[cell] === 0)
  const owed = total - sum(cells.map((cell) => state.digits[cell]))
  const isPlaced =
    open.length === 1 && owed > 0 && owed <= state.size && hasBit(state.candidates[open[0]], owed)
  return {
    cells: distinct([...area.cells, ...cells]),
    ...(isPlaced ? { placed: [[open[0], owed]] } : { removed }),
    text: () => `${premise(state, each)}${isPlaced ? '' : `, so ${lossLabel(state, removed)}`}.`,
    figure: () => ({
      areas: [
        {
          cells: distinct(cages.flatMap((cage) => cage.cells)),
          group: 0,
          label: String(sum(cages.map(({ target }) => target))),
        },
        { cells: open, group: 1, label: String(owed) },
      ],
    }),
  }
}

/** The totals that innies and outies must make, as rules for a what-if. */
export const totalRules = (state: DigitState): TrialRule[] =>
  totalsOf(state)
    .filter(({ cells }) => hasFewOpen(state, cells, LONGEST_IN_WHAT_IF))
    .map(({ area, side, cells, total }) => {
      const reason = `the ${side} of ${area.name}, ${state.spots(cells)}, add up to ${total}`
      return { ...liveRule(state, [linearSum(cells, total)]), reason, cited: area.cells }
    })

export interface Reach {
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
        const { cells, total } = each
        if (!hasFewOpen(state, cells, most)) continue
        each.options ??= new CageOptions(state, cells, [
          { weights, total, usable: ~0, signs: cells.map(() => 1) },
        ])
        const { support } = each.options.refresh(budget)
        const removed = lossesOf(state.candidates, cells, (i) => support[i])
        if (removed) return totalStep(state, each, removed)
      }
      return null
    },
  }
}
