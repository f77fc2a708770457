import { groupBy, sum } from '@shared/base/lists'
import { countOf, type CellCount, type Primitive } from '@shared/board/primitives'
import { IS_OPEN, IS_SHADED } from '@shared/rules/shading'

/*
 * A large region whose clue leaves little to spare is a pigeonhole, which clauses take an age to
 * refute. Small counts that lie apart inside it each use up some of its clue, and that is said here.
 */

const LEAST_CELLS = 12
const MOST_SPARE = 2

/** The same count, of the cells of the other sort. */
const opposite = ({ cells, values, min, max }: CellCount): CellCount =>
  countOf(cells, IS_OPEN & ~values, cells.length - max, cells.length - min)

function takenApart(counts: CellCount[]): CellCount[] {
  const used = new Set<number>()
  return counts.filter(
    ({ cells }) => cells.every((cell) => !used.has(cell)) && cells.map((cell) => used.add(cell)),
  )
}

function packedInto(whole: CellCount, counts: CellCount[]): CellCount[] {
  const own = new Set(whole.cells)
  const needs = counts.filter(
    ({ cells, values, min }) =>
      values === whole.values &&
      min > 0 &&
      cells.length < own.size &&
      cells.every((cell) => own.has(cell)),
  )
  const byDirection = [...groupBy(needs, ({ cells }) => cells[1] - cells[0]).values()]
  return [...byDirection, ...byDirection.map((some) => some.toReversed())]
    .map(takenApart)
    .flatMap((parts) => {
      const spare = whole.max - sum(parts.map(({ min }) => min))
      if (spare > MOST_SPARE) return []
      if (spare < 0) return [countOf([], whole.values, 1)]
      const covered = new Set(parts.flatMap(({ cells }) => cells))
      const rest = whole.cells.filter((cell) => !covered.has(cell))
      return [
        countOf(rest, whole.values, 0, spare),
        ...parts.map((part) => ({ ...part, max: part.min + spare })),
      ]
    })
}

const countsAmong = (primitives: Primitive[]) =>
  primitives.filter((each): each is CellCount => each.type === 'count' && !each.when)

/** Whether two rules, such as a count for rows and one for regions, disagree on the whole board's. */
function totalsDisagree(byRule: Primitive[][], area: number): boolean {
  const totals = byRule.map((primitives) => {
    const parts = takenApart(countsAmong(primitives).filter(({ values }) => values === IS_SHADED))
    const unshaded = sum(parts.map(({ cells, max }) => Math.max(cells.length - max, 0)))
    return { least: sum(parts.map(({ min }) => min)), most: area - unshaded }
  })
  return totals.some(({ least }) => totals.some(({ most }) => most < least))
}

/** Counts that follow from those of a shading puzzle of so many cells. */
export function packings(byRule: Primitive[][], area: number): CellCount[] {
  if (totalsDisagree(byRule, area)) return [countOf([], IS_SHADED, 1)]
  const counts = countsAmong(byRule.flat())
  const large = counts.filter(({ cells, min, max }) => cells.length >= LEAST_CELLS && min === max)
  const both = large.length > 0 ? [...counts, ...counts.map(opposite)] : []
  return [...large, ...large.map(opposite)].flatMap((whole) => packedInto(whole, both))
}
