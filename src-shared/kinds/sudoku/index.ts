import { keepsEveryCell, moveValues } from '@shared/base/cell-map'
import { square } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { NO_ROLE } from '@shared/board/key-role'
import { ifSameSize, unmarked, withMarksMoved } from '@shared/board/marks'
import {
  paintName,
  regionLetter,
  regionProblems,
  renumbered,
  splitRegions,
} from '@shared/board/regions'
import { regionUnits } from '@shared/board/units'
import type { Finding } from '@shared/board/values'
import { constraintRules } from '@shared/constraints'
import {
  cageAt,
  cagesText,
  cluelessCages,
  moveCages,
  splitCages,
} from '@shared/constraints/cage/cage'
import { sumText } from '@shared/constraints/cage/draw'
import {
  constraintsRole,
  describeConstraint,
  constraintProblems,
  instructionsFor,
  isInMargin,
  labelsIn,
  fittedTo,
  moveConstraints,
  rulesFrom,
  typesIn,
} from '@shared/constraints/lists'
import { MARGIN_CELLS } from '@shared/constraints/marks'
import { splitRegionNotes } from '@shared/draw/regions'
import { digitClashes, digitsText, unfilled, moveDigits } from '@shared/families/digits/board'
import { notePlace, SMALLEST_DIGIT_CELL } from '@shared/families/digits/draw'
import { digitBoardPlay } from '@shared/families/digits/play'
import type { KindRules } from '@shared/families/kind'
import { hasUsualBoxes, isJigsaw, sudokuBoard } from './board'
import { drawSudoku } from './draw'
import { EXAMPLES } from './examples'
import { SUDOKU_OPTIONS } from './options'
import { regionsOf, SUDOKU_SIZES, sudokuSchema, type Sudoku } from './schema'

function jigsawProblems({ size, regions = [], colours }: Sudoku): Finding[] {
  const misfits = regionUnits({ regions, colours }).filter(({ cells }) => cells.length !== size)
  return [
    ...regionProblems(regions, size),
    ...misfits.map(({ name, cells }) => ({
      text: `${capitalized(name)} has ${plural(cells.length, 'cell')} and needs ${size}`,
      cells,
    })),
  ]
}

const constraintsOn = ({ size, constraints = [] }: Sudoku): Finding[] =>
  constraints.map((constraint) => {
    const { text, cells } = describeConstraint(square(size), constraint)
    const { clue } = constraintRules(constraint)
    return { text: clue?.of ? `${text}: ${clue.text(constraint, size) || 'not set'}` : text, cells }
  })

/** Where every rule only says that cells differ, the digits are no more than labels. */
function hasArithmetic(puzzle: Sudoku): boolean {
  const board = sudokuBoard(puzzle)
  const primitives = board.constraints
    .flatMap((each) => rulesFrom(each, board))
    .flatMap((rule) => rule.primitives)
  return !!puzzle.cages?.length || primitives.some(({ type }) => type !== 'allDifferent')
}

export const sudokuRules: KindRules<Sudoku, typeof SUDOKU_OPTIONS> = {
  label: 'Sudoku',
  summary: 'Each number once in every row, column and box, with any variant.',
  schema: sudokuSchema,
  keys: {
    size: NO_ROLE,
    givens: {
      fingerprint: (puzzle) =>
        hasArithmetic(puzzle)
          ? puzzle.givens
          : renumbered(puzzle.givens.map((digit) => digit || null)),
    },
    regions: {
      fingerprint: (puzzle) => renumbered(regionsOf(puzzle)),
      features: (puzzle) => [
        puzzle.regions?.includes(null) && 'unpainted cells',
        isJigsaw(puzzle) ? 'jigsaw regions' : !hasUsualBoxes(puzzle) && 'boxes of an unusual shape',
      ],
    },
    cages: {
      fingerprint: ({ size, cages = [] }) => cagesText(size, cages, sumText),
      features: ({ cages = [] }) => [cages.length > 0 && 'killer cages'],
      shownKeys: () => ['cells', 'target'],
    },
    constraints: constraintsRole(({ size }) => size),
  },
  formatVersion: ({ constraints = [] }) =>
    Math.max(1, ...typesIn(constraints).map(({ own, since = own ? 3 : 2 }) => since)),
  generator: { sizes: range(13, 4), options: SUDOKU_OPTIONS },
  play: digitBoardPlay(sudokuBoard),
  sizes: { ...SUDOKU_SIZES, usual: 9, square: true },
  blank: ({ width }) => ({ kind: 'sudoku', size: width, givens: filled(width * width, 0) }),
  cleared: ({ regions, cages, constraints, ...puzzle }) => ({
    ...unmarked(puzzle),
    givens: puzzle.givens.map(() => 0),
  }),
  grid: (puzzle) => square(puzzle.size),

  variant(puzzle) {
    if (puzzle.constraints?.length) return 'Variant Sudoku'
    if (puzzle.cages?.length) return isJigsaw(puzzle) ? 'Killer Jigsaw' : 'Killer Sudoku'
    return isJigsaw(puzzle) ? 'Jigsaw Sudoku' : 'Sudoku'
  },

  instructions(puzzle, lines) {
    const area = isJigsaw(puzzle) ? 'outlined region' : 'box'
    const cageRule = 'The numbers in a dashed cage add up to its total, and none repeats within it.'
    return [
      `Fill the grid so that every row, column and ${area} holds each number from 1 to ${puzzle.size} once.`,
      ...(puzzle.cages?.length ? [cageRule] : []),
      ...instructionsFor(puzzle.size, { isJigsaw: isJigsaw(puzzle), lines }, puzzle.constraints),
    ].join(' ')
  },
  examples: EXAMPLES,
  // An example must have the puzzle's constraints, and no other.
  exampleFor: (puzzle) =>
    EXAMPLES.find(
      (example) =>
        sudokuRules.variant(example.puzzle) === sudokuRules.variant(puzzle) &&
        String(labelsIn(example.puzzle.constraints)) === String(labelsIn(puzzle.constraints)),
    ) ?? (puzzle.constraints?.length ? undefined : EXAMPLES[0]),

  problems(puzzle) {
    const { givens, cages = [] } = puzzle
    const isBlank = cages.length === 0 && !puzzle.constraints?.length && !givens.some(Boolean)
    return [
      ...(isBlank ? [{ text: 'The board has no givens or cages', cells: [] }] : []),
      ...(isJigsaw(puzzle) ? jigsawProblems(puzzle) : []),
      ...cluelessCages(cages),
      ...constraintProblems(square(puzzle.size), puzzle.constraints),
      ...digitClashes(sudokuBoard(puzzle), givens),
    ]
  },

  warnings: ({ size, regions, colours, cages = [] }) => [
    ...splitRegions(square(size), { regions, colours }),
    ...splitCages(size, cages),
  ],

  clashes: (puzzle, values) => digitClashes(sudokuBoard(puzzle), values),
  unmet: (puzzle, values) => unfilled(sudokuBoard(puzzle).givens, values),
  values: (_, digits) => digits,

  remap(puzzle, map) {
    const { regions, ...rest } = withMarksMoved(puzzle, map, ifSameSize(map, moveDigits))
    const size = map.to.width
    const moved: Sudoku = { ...rest, size, givens: moveDigits(map, puzzle.givens) }
    if (puzzle.cages) moved.cages = moveCages(map, puzzle.cages)
    if (puzzle.constraints)
      moved.constraints = fittedTo(map.to, moveConstraints(map, puzzle.constraints))
    if (!keepsEveryCell(map) && !isJigsaw(puzzle)) return moved
    // A quarter turn stands wide boxes on end, and then they have to be spelt out.
    const turned = { ...moved, regions: moveValues(map, regionsOf(puzzle), null) }
    return !regions && hasUsualBoxes(turned) ? moved : turned
  },

  paint: (puzzle) =>
    isJigsaw(puzzle)
      ? {
          grid: square(puzzle.size),
          regions: regionsOf(puzzle),
          colours: puzzle.colours,
          pale: true,
        }
      : undefined,
  border: ({ constraints }) => (constraints?.some(isInMargin) ? MARGIN_CELLS : 0),
  draw: (scene, puzzle, filling) => drawSudoku(scene, puzzle, isJigsaw(puzzle), filling),
  notePlace: ({ size, cages = [] }, digit) => notePlace(size, cages.length > 0, digit),

  print: {
    smallestCell: SMALLEST_DIGIT_CELL,
    notes: ({ size, regions }, monochrome) =>
      regions ? splitRegionNotes(square(size), regions, monochrome) : [],
  },

  text(puzzle, solution = puzzle.givens) {
    const { size, regions = [], cages = [] } = puzzle
    const letters = regions.map((_, cell) => regionLetter(regions, cell))
    const rows = digitsText(size, solution).split('\n')
    const withRegions = rows.map(
      (row, i) => `${row}   ${letters.slice(i * size, (i + 1) * size).join('')}`,
    )
    const cageLines = cagesText(size, cages, sumText)
    const constraintLines = constraintsOn(puzzle).map(({ text }) => capitalized(text))
    return [...(hasUsualBoxes(puzzle) ? rows : withRegions), ...cageLines, ...constraintLines].join(
      '\n',
    )
  },

  describeCell(puzzle, cell) {
    const parts = puzzle.givens[cell] ? [`given ${puzzle.givens[cell]}`] : []
    if (isJigsaw(puzzle)) parts.push(paintName(puzzle, cell))
    const cage = cageAt(puzzle.cages ?? [], cell)
    if (cage) parts.push(`cage of ${cage.cells.length}, sum ${cage.target ?? 'not set'}`)
    for (const { text, cells } of constraintsOn(puzzle))
      if (cells.includes(cell) && cells.length < puzzle.givens.length) parts.push(text)
    return parts.join(', ')
  },
}
