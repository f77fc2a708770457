import { memoize, memoizeWeakly, sameList } from '@shared/base/lists'
import { coloursOf, NO_COLOURS, type Colours } from '@shared/board/design'
import type { Heeding } from '@shared/board/fields'
import { isNamedByLetter, namedByLetter, renumbered, type Regions } from '@shared/board/regions'
import { linesOf, regionUnits, type Unit } from '@shared/board/units'
import { NO_CONSTRAINTS, type DigitBoard } from '@shared/families/digits/board'
import { boxesOf, boxHeights, usualBoxes } from '@shared/board/boxes'
import { regionsOf, type Sudoku } from './schema'

const boxLayouts = memoize((size: number) =>
  boxHeights(size).map((height) => boxesOf(size, height)),
)

const areBoxes = memoizeWeakly((regions: Regions) => {
  const layout = renumbered(regions)
  return boxLayouts(Math.sqrt(regions.length)).some((boxes) => sameList(boxes, layout))
})

export const isJigsaw = ({ regions }: Sudoku): boolean =>
  regions !== undefined && !areBoxes(regions)

function unitsOf(paint: { regions: Regions; colours?: Colours }): Unit[] {
  const { regions } = paint
  const units = regionUnits(paint)
  const boxes = units.map<Unit>(({ cells }, i) => ({ type: 'box', name: `box ${i + 1}`, cells }))
  return [...linesOf(Math.sqrt(regions.length)), ...(areBoxes(regions) ? boxes : units)]
}

/** Boards with the same regions and colours share one list, which solvers may use as a key. */
const unitsIn = memoizeWeakly((colours: Colours) =>
  memoizeWeakly((regions: Regions) => unitsOf({ regions, colours })),
)

/** Cage clues sit where the letters would, so a killer shows none and keeps its colours' names. */
const jigsawUnits = (puzzle: Sudoku): Unit[] =>
  isNamedByLetter(puzzle) && !puzzle.cages?.length
    ? unitsOf(namedByLetter({ regions: regionsOf(puzzle) }))
    : unitsIn(coloursOf(puzzle))(regionsOf(puzzle))

export const hasUsualBoxes = ({ size, regions }: Sudoku): boolean =>
  !regions || sameList(renumbered(regions), usualBoxes(size))

export const sudokuBoard = memoizeWeakly(
  (
    puzzle: Heeding<Sudoku, 'size' | 'givens' | 'regions' | 'cages' | 'constraints'>,
  ): DigitBoard => ({
    size: puzzle.size,
    givens: puzzle.givens,
    units: hasUsualBoxes(puzzle)
      ? unitsIn(NO_COLOURS)(usualBoxes(puzzle.size))
      : jigsawUnits(puzzle),
    constraints: puzzle.constraints?.length ? puzzle.constraints : NO_CONSTRAINTS,
    cages: (puzzle.cages ?? []).flatMap(({ cells, target }) =>
      target === null ? [] : { cells, op: '+', target, distinct: true },
    ),
  }),
)
