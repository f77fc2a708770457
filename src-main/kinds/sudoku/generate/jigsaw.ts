import { cellsOf, piecesOf } from '@shared/base/grid'
import { distinct, memoize, sum } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { Painting } from '@main/families/regions/painting'
import { filledIn, missingRegions, takersOf } from '@main/families/regions/repainting'
import type { RepairContext } from '@main/interfaces/repairer'
import { annealed } from '@main/solving/annealing'
import { LAYING } from './limits'

/** Against 1 for a region that is a cell too large, or that repeats a digit. On a blank board only borders keep the regions compact. */
const COSTS = { piece: 2, repaint: 0.5, border: 0.2, blankBorder: 0.55 }

export type Jigsaw = Sudoku & { regions: (number | null)[] }

/** Every cell painted, in the right number of regions. */
function roughed(puzzle: Jigsaw, context: RepairContext): Painting<Jigsaw> | null {
  const painting = filledIn(puzzle, puzzle.size, context)
  if (!painting) return null
  for (const region of missingRegions(painting.puzzle.regions, painting.puzzle.size)) {
    const spare = cellsOf(painting.grid).filter(
      (cell) => !context.locked.has(cell) && painting.canSpare(cell, puzzle.size),
    )
    if (spare.length === 0) return null
    painting.paint([[context.random.pick(spare), region]])
  }
  return painting
}

/**
 * Moves unlocked cells across borders, by annealing, until every region has the right size and the
 * board `fits`. Known `digits`, with 0 for none, steer it away from repeats.
 */
export function relaid(
  puzzle: Jigsaw,
  digits: readonly number[],
  fits: (puzzle: Jigsaw) => boolean,
  context: RepairContext,
): Jigsaw | null {
  const { locked, random, budget } = context
  const painting = roughed(puzzle, context)
  if (!painting) return null
  const { grid, regions } = painting
  const all = cellsOf(grid)
  const drawn = regionCells(puzzle.regions)
  const isDraft = puzzle.regions.includes(null)
  const allowed = memoize((region: number) =>
    isDraft ? 1 : piecesOf(grid, drawn.get(region) ?? [0]).length,
  )

  function faultsOf(region: number) {
    const cells = all.filter((cell) => regions[cell] === region)
    const known = cells.map((cell) => digits[cell]).filter(Boolean)
    const splits = Math.max(0, piecesOf(grid, cells).length - allowed(region))
    const shape = Math.abs(cells.length - puzzle.size) + COSTS.piece * splits
    return { shape, total: shape + known.length - distinct(known).length }
  }
  const faults = new Map(
    [...regionCells(regions).keys()].map((region) => [region, faultsOf(region)]),
  )
  const isRepaint = (cell: number, region: number) =>
    +(puzzle.regions[cell] !== null && puzzle.regions[cell] !== region)

  const riseOf = (cell: number, from: number, to: number, most: number) => {
    budget.spend(3 + regions.length / 10)
    const drift =
      COSTS.repaint * (isRepaint(cell, to) - isRepaint(cell, from)) -
      (drawn.size > 0 ? COSTS.border : COSTS.blankBorder) * painting.smoothing(cell, to)
    const undo = painting.paint([[cell, to]])
    const next = [from, to].map((region) => [region, faultsOf(region)] as const)
    const rise =
      drift + sum(next.map(([region, { total }]) => total - (faults.get(region)?.total ?? 0)))
    if (rise <= most) for (const [region, fault] of next) faults.set(region, fault)
    else painting.paint(undo)
    return rise
  }

  const free = all.filter((cell) => !locked.has(cell))
  const checked = new Set<string>()
  let found: typeof puzzle | null = null
  annealed({ cost: 0 }, random, {
    temperature: LAYING.temperature,
    moves: LAYING.picks * free.length,
    isDone() {
      const isShaped = [...faults.values()].every(({ shape }) => shape === 0)
      if (!isShaped || checked.has(String(regions))) return false
      const board = { ...puzzle, regions: [...regions] }
      if (fits(board)) found = board
      return found !== null || checked.add(String(regions)).size === LAYING.checks
    },
    next({ cost }, worst) {
      budget.spend(0.5)
      const cell = random.pick(free)
      const from = regions[cell] ?? null
      const takers = from === null || painting.area(from) === 1 ? [] : takersOf(painting, cell)
      if (from === null || takers.length === 0) return null
      return { cost: cost + riseOf(cell, from, random.pick(takers), worst - cost) }
    },
  })
  return found
}
