import { bitsOf, hasBit } from '@shared/base/bits'
import { columnOf, rowOf } from '@shared/base/grid'
import { distinct, memoizeWeakly } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { keptOf } from '@shared/board/design'
import type { Values, Cells } from '@shared/board/values'
import { obeys } from '@shared/regions/clashes'
import { cellsAt, clueCellFor, cluesOn, listOf, withClues, type Slot } from '@shared/regions/clues'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf, RuledBoard } from '@shared/regions/ruled-board'
import { hasOneCluePerRegion, largestRegionOf, reads } from '@shared/regions/typed-rules'
import { solutionsOf } from '@main/engines/solutions'
import { SOLUTIONS_CONSULTED, type Attempt } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { clueFor } from '../generate/clues'
import { givensCustomOf, namedCustomsOf, wallImagesOf } from '../generate/customs'
import { LISTING } from '../generate/limits'
import { Partitions } from '../generate/partitions'
import { encode } from '../search/encoding'

/** The small edits of a region puzzle. */

/** Where a clue that bears on a cell is, or could be written. */
function slotsAt(board: RuledBoard, cell: number): Slot[] {
  const { puzzle, set, regionAt } = board
  const hasPlace = regionAt[cell] >= 0 || !hasOneCluePerRegion(set)
  const mayGive = givensCustomOf(puzzle) !== undefined
  const slots: (Slot | false)[] = [
    reads(set, 'clues') && hasPlace && { key: 'clues', at: clueCellFor(board, cell) },
    reads(set, 'line clues') && { key: 'rowClues', at: rowOf(puzzle, cell) },
    reads(set, 'line clues') && { key: 'columnClues', at: columnOf(puzzle, cell) },
    (mayGive || listOf(puzzle, 'givens')[cell] !== null) && { key: 'givens', at: cell },
  ]
  return slots.filter((slot) => slot !== false)
}

const partitionsFor = memoizeWeakly((puzzle: RegionPuzzle) => {
  const { outline } = boardOf(puzzle)
  const customs = namedCustomsOf(puzzle) ?? { sizes: { least: 1, usual: 1, most: 1 } }
  const brief = {
    outline,
    sketch: puzzle.regions.map(() => null),
    kept: keptOf(puzzle),
    before: puzzle.regions,
    largest: largestRegionOf(puzzle),
    customs,
    images: wallImagesOf(puzzle),
  }
  return new Partitions(brief, new Random(0))
})

/** The board with a cell, or all these `cells`, given to each region beside it. */
function handovers(puzzle: RegionPuzzle, cell: number, cells: Cells = [cell]): RegionPuzzle[] {
  const partitions = partitionsFor(puzzle)
  return partitions.takersOf(puzzle.regions, [cell]).flatMap((taker) => {
    const regions = partitions.given(puzzle.regions, cells, taker)
    return regions ? { ...puzzle, regions } : []
  })
}

/** Those that the answer survives. Where the walls move, the clues are made true again. */
export function editsAt({ puzzle, answer }: Attempt<RegionPuzzle>, cell: number): RegionPuzzle[] {
  const board = boardOf(puzzle)
  if (!board.outline.has(cell)) return []
  const values = valuesOf(puzzle, answer)
  const clued = slotsAt(board, cell).flatMap((slot) => {
    const isWritten = listOf(puzzle, slot.key)[slot.at] !== null
    const value = isWritten ? null : clueFor(board, values, slot)
    return isWritten || value !== null ? withClues(puzzle, [{ ...slot, value }]) : []
  })
  const own = board.regions[board.regionAt[cell]] ?? []
  const moved = [
    ...handovers(puzzle, cell),
    ...(own.length > 1 ? handovers(puzzle, cell, own) : []),
  ]
  return [...clued, ...moved.flatMap((each) => refitted(each, values) ?? [])]
}

/** With each clue made true of these values, or gone if it cannot be. Null if they break a rule even so. */
function refitted(puzzle: RegionPuzzle, values: Values): RegionPuzzle | null {
  const board = new RuledBoard(puzzle)
  if (!board.ranges().every((range, cell) => hasBit(range, values[cell]))) return null
  const untrue = cluesOn(puzzle).flatMap(({ key, at, value: old }) => {
    const value = clueFor(board, values, { key, at })
    return value === old ? [] : { key, at, value }
  })
  const clued = withClues(puzzle, untrue)
  return obeys(new RuledBoard(clued), values) ? clued : null
}

/** What a slot could say in a few solutions of the board without it. */
function valuesFor(puzzle: RegionPuzzle, slot: Slot, budget: Budget): (number | null)[] {
  const board = boardOf(puzzle)
  if (slot.key === 'givens')
    return bitsOf(board.ranges()[slot.at]).filter(() => board.isPlayed(slot.at))
  const found = budget.attempt({ work: LISTING.work }, (share) =>
    solutionsOf(encode(puzzle), SOLUTIONS_CONSULTED, share),
  )
  return (found ?? []).map((solution) => clueFor(board, valuesOf(puzzle, solution), slot))
}

export function strokes(puzzle: RegionPuzzle) {
  const board = boardOf(puzzle)
  let isSolvable: boolean | undefined
  return (cell: number, budget: Budget): RegionPuzzle[] => {
    if (!board.outline.has(cell)) return []
    isSolvable ??= solutionsOf(encode(puzzle), 1, budget).length > 0
    const clued = slotsAt(board, cell)
      .filter((slot) => cellsAt(puzzle, slot)[0] === cell)
      .flatMap((slot) => {
        const old = listOf(puzzle, slot.key)[slot.at]
        if (old === null && !isSolvable) return []
        const without = old === null ? puzzle : withClues(puzzle, [{ ...slot, value: null }])
        return distinct([null, ...valuesFor(without, slot, budget)])
          .filter((value) => value !== old)
          .map((value) => withClues(puzzle, [{ ...slot, value }]))
      })
    return [...clued, ...handovers(puzzle, cell)]
  }
}
