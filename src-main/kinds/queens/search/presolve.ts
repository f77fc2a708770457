import { distinct } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import { columnsOf, rowsOf, type Unit } from '@shared/board/units'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import { negated, type Literal } from '@main/solving/model'
import { queenAt } from './model'

type Cells = readonly number[]

/** One region inside one of these parallel lines, or two inside two, use up the lines' queens. */
function crowdedOut(regions: Cells[], lines: Unit[], lineOf: (cell: number) => number): number[] {
  const spans = regions.map((cells) => ({ cells, span: distinct(cells.map(lineOf)) }))
  const narrow = spans.filter(({ span }) => span.length <= 2)
  const groups = narrow.flatMap((a, i) => [[a], ...narrow.slice(0, i).map((b) => [a, b])])
  return groups.flatMap((group) => {
    const used = distinct(group.flatMap(({ span }) => span))
    if (used.length !== group.length) return []
    const own = new Set(group.flatMap(({ cells }) => cells))
    return used.flatMap((line) => lines[line].cells).filter((cell) => !own.has(cell))
  })
}

/** What three rules prove before any search. Clearing cells shrinks regions, so they repeat. */
export function presolveQueens(puzzle: Queens): Literal[] {
  const { size, blocked = [] } = puzzle
  const whole = [...regionCells(puzzle.regions).values()]
  const cleared = new Set(blocked)
  const openRegions = () => whole.map((cells) => cells.filter((cell) => !cleared.has(cell)))
  for (let before = -1; before < cleared.size;) {
    before = cleared.size
    const regions = openRegions()
    for (const cell of [
      ...crowdedOut(regions, rowsOf(size), (cell) => Math.floor(cell / size)),
      ...crowdedOut(regions, columnsOf(size), (cell) => cell % size),
    ]) {
      cleared.add(cell)
    }
  }
  const taken = openRegions().filter((cells) => cells.length === starsOf(puzzle))
  return [...taken.flat().map(queenAt), ...negated([...cleared].map(queenAt))]
}
