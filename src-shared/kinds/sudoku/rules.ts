import { moveValues } from '../../cell-map'
import { splitRegionNotes } from '../../draw/regions'
import { square } from '../../grid'
import { filled, memoize, memoizeWeakly, sameList } from '../../lists'
import { regionProblems, renumbered, splitRegions, swatchOf, type Regions } from '../../regions'
import { linesOf, regionUnits, type Unit } from '../../units'
import { capitalized, plural } from '../../words'
import { digitClashes, digitsText, isFilled, moveDigits, type DigitBoard } from '../digits/board'
import { cageAt, cagesText, cluelessCages, moveCages, splitCages } from '../digits/cages'
import { SMALLEST_DIGIT_CELL } from '../digits/draw'
import type { Finding, KindRules } from '../kind'
import { ifSameSize, unmarked, withMarksMoved } from '../marks'
import { drawSudoku } from './draw'
import {
  boxesOf,
  boxHeights,
  regionsOf,
  SUDOKU_SIZES,
  sudokuSchema,
  usualBoxes,
  type Sudoku,
} from './schema'

const boxLayouts = memoize((size: number) =>
  boxHeights(size).map((height) => boxesOf(size, height)),
)

const areBoxes = memoizeWeakly((regions: Regions) => {
  const layout = renumbered(regions)
  return boxLayouts(Math.sqrt(regions.length)).some((boxes) => sameList(boxes, layout))
})

export const isJigsaw = ({ regions }: Sudoku): boolean =>
  regions !== undefined && !areBoxes(regions)

/** Boards with the same regions share one list, which solvers may use as a key. */
const unitsOf = memoizeWeakly((regions: Regions): Unit[] => {
  const units = regionUnits(regions)
  const boxes = units.map<Unit>(({ cells }, i) => ({ type: 'box', name: `box ${i + 1}`, cells }))
  return [...linesOf(Math.sqrt(regions.length)), ...(areBoxes(regions) ? boxes : units)]
})

export const hasUsualBoxes = ({ size, regions }: Sudoku): boolean =>
  !regions || sameList(renumbered(regions), usualBoxes(size))

export const sudokuBoard = memoizeWeakly((puzzle: Sudoku): DigitBoard => ({
  size: puzzle.size,
  givens: puzzle.givens,
  units: unitsOf(hasUsualBoxes(puzzle) ? usualBoxes(puzzle.size) : regionsOf(puzzle)),
  clues: (puzzle.cages ?? []).flatMap(({ cells, target }) =>
    target === null ? [] : { cells, op: '+', target, distinct: true },
  ),
}))

function jigsawProblems({ size, regions = [] }: Sudoku): Finding[] {
  const misfits = regionUnits(regions).filter(({ cells }) => cells.length !== size)
  return [
    ...regionProblems(square(size), regions),
    ...misfits.map(({ name, cells }) => ({
      text: `${capitalized(name)} has ${plural(cells.length, 'cell')} and needs ${size}`,
      cells,
    })),
  ]
}

export const sudokuRules: KindRules<Sudoku> = {
  label: 'Sudoku',
  schema: sudokuSchema,
  sizes: { ...SUDOKU_SIZES, usual: 9, square: true },
  blank: ({ width }) => ({ kind: 'sudoku', size: width, givens: filled(width * width, 0) }),
  cleared: ({ regions, cages, ...puzzle }) => ({
    ...unmarked(puzzle),
    givens: puzzle.givens.map(() => 0),
  }),
  grid: (puzzle) => square(puzzle.size),

  variant(puzzle) {
    if (puzzle.cages?.length) return isJigsaw(puzzle) ? 'Killer Jigsaw' : 'Killer Sudoku'
    return isJigsaw(puzzle) ? 'Jigsaw Sudoku' : 'Sudoku'
  },

  instructions(puzzle) {
    const area = isJigsaw(puzzle) ? 'outlined region' : 'box'
    const rules = `Fill the grid so that every row, column and ${area} holds each number from 1 up to the grid’s size once.`
    if (!puzzle.cages?.length) return rules
    return `${rules} The numbers in a dashed cage add up to its total, and none repeats within it.`
  },

  problems(puzzle) {
    const { givens, cages = [] } = puzzle
    const isBlank = cages.length === 0 && !givens.some(Boolean)
    return [
      ...(isBlank ? [{ text: 'The board has no givens or cages', cells: [] }] : []),
      ...(isJigsaw(puzzle) ? jigsawProblems(puzzle) : []),
      ...cluelessCages(cages),
      ...digitClashes(sudokuBoard(puzzle), givens),
    ]
  },

  warnings: ({ size, regions, cages = [] }) => [
    ...(regions ? splitRegions(square(size), regions) : []),
    ...splitCages(size, cages),
  ],

  clashes: (puzzle, values) => digitClashes(sudokuBoard(puzzle), values),
  isComplete: (puzzle, values) => isFilled(sudokuBoard(puzzle), values),
  values: (_, digits) => digits,

  remap(puzzle, map) {
    const { regions, ...rest } = withMarksMoved(puzzle, map, ifSameSize(map, moveDigits))
    const size = map.to.width
    const moved: Sudoku = { ...rest, size, givens: moveDigits(map, puzzle.givens) }
    if (puzzle.cages) moved.cages = moveCages(map, puzzle.cages)
    if (size !== puzzle.size && !isJigsaw(puzzle)) return moved
    // A quarter turn stands wide boxes on end, and then they have to be spelt out.
    const turned = { ...moved, regions: moveValues(map, regionsOf(puzzle), null) }
    return !regions && hasUsualBoxes(turned) ? moved : turned
  },

  fingerprint(puzzle) {
    const { size, givens, cages = [] } = puzzle
    // With no sums, digits are only labels.
    const digits = cages.length > 0 ? givens : renumbered(givens.map((digit) => digit || null))
    const sums = cagesText(size, cages, ({ target }) => String(target))
    return [digits, renumbered(regionsOf(puzzle)), ...sums].join('/')
  },

  draw: (scene, puzzle, filling) => drawSudoku(scene, puzzle, isJigsaw(puzzle), filling),

  print: {
    smallestCell: SMALLEST_DIGIT_CELL,
    notes: ({ regions }, monochrome) => (regions ? splitRegionNotes(regions, monochrome) : []),
  },

  text(puzzle, solution = puzzle.givens) {
    const { size, regions = [], cages = [] } = puzzle
    const letters = regions.map((region) =>
      region === null ? '.' : swatchOf(regions, region).letter,
    )
    const rows = digitsText(size, solution).split('\n')
    const withRegions = rows.map(
      (row, i) => `${row}   ${letters.slice(i * size, (i + 1) * size).join('')}`,
    )
    const cageLines = cagesText(size, cages, ({ target }) => String(target ?? '?'))
    return [...(hasUsualBoxes(puzzle) ? rows : withRegions), ...cageLines].join('\n')
  },

  describeCell(puzzle, cell) {
    const parts = [puzzle.givens[cell] ? `given ${puzzle.givens[cell]}` : 'empty']
    if (isJigsaw(puzzle)) {
      const regions = regionsOf(puzzle)
      const region = regions[cell]
      parts.push(region === null ? 'unpainted' : swatchOf(regions, region).name)
    }
    const cage = cageAt(puzzle.cages ?? [], cell)
    if (cage) parts.push(`cage of ${cage.cells.length}, sum ${cage.target ?? 'not set'}`)
    return parts.join(', ')
  },
}
