import { drawBorders, drawGridLines } from '../../draw/lines'
import { fillCells, UNDRAWN } from '../../draw/scene'
import { square } from '../../grid'
import { filled, memoizeWeakly } from '../../lists'
import { unpaintedCells } from '../../regions'
import { linesOf } from '../../units'
import { capitalized, plural } from '../../words'
import { digitClashes, digitsText, isFilled, moveDigits, type DigitBoard } from '../digits/board'
import {
  cageAt,
  cageIndexes,
  cageName,
  cagesText,
  clueCell,
  cluelessCages,
  moveCages,
  splitCages,
} from '../digits/cages'
import { drawClue, drawDigits, showsClues, SMALLEST_DIGIT_CELL } from '../digits/draw'
import type { Finding, KindRules } from '../kind'
import { ifSameSize, unmarked, withMarksMoved } from '../marks'
import { clueText, KENKEN_SIZES, kenkenSchema, type KenKen } from './schema'

export const kenkenBoard = memoizeWeakly(({ size, cages, givens }: KenKen): DigitBoard => ({
  size,
  givens: givens ?? filled(size * size, 0),
  units: linesOf(size),
  clues: cages.flatMap(({ cells, op, target }) =>
    target === null ? [] : { cells, op, target, distinct: false },
  ),
}))

export const hidesOperators = ({ cages }: KenKen): boolean => cages.some(({ op }) => op === '?')

function problems(puzzle: KenKen): Finding[] {
  const { size, cages, givens } = puzzle
  const uncaged = unpaintedCells(cageIndexes(size, cages))
  const text = `${plural(uncaged.length, 'cell is', 'cells are')} in no cage`
  return [
    ...(uncaged.length > 0 ? [{ text, cells: uncaged }] : []),
    ...cluelessCages(cages),
    ...cages
      .filter(({ op, cells, target }) => op === '=' && cells.length > 1 && target !== null)
      .map(({ cells }) => ({
        text: `${capitalized(cageName(size, { cells }))} needs an operator`,
        cells,
      })),
    ...(givens ? digitClashes(kenkenBoard(puzzle), givens) : []),
  ]
}

export const kenkenRules: KindRules<KenKen> = {
  label: 'KenKen',
  schema: kenkenSchema,
  sizes: { ...KENKEN_SIZES, usual: 6, square: true },
  blank: ({ width }) => ({ kind: 'kenken', size: width, cages: [] }),
  cleared: ({ givens, ...puzzle }) => ({ ...unmarked(puzzle), cages: [] }),
  grid: (puzzle) => square(puzzle.size),
  variant: () => 'KenKen',

  instructions: (puzzle) =>
    [
      'Fill the grid so that every row and column holds each number from 1 up to the grid’s size once.',
      'The numbers in a cage must make its target by the operation shown. Subtraction and division start from the largest.',
      'A number may repeat within a cage.',
      ...(hidesOperators(puzzle)
        ? ['Where no operation is shown, it may be any of the four.']
        : []),
    ].join(' '),

  problems,
  warnings: ({ size, cages }) => splitCages(size, cages),
  clashes: (puzzle, values) => digitClashes(kenkenBoard(puzzle), values),
  isComplete: (puzzle, values) => isFilled(kenkenBoard(puzzle), values),
  values: (_, digits) => digits,

  remap: ({ answer, ...puzzle }, map) => ({
    ...withMarksMoved(puzzle, map, ifSameSize(map, moveDigits)),
    size: map.to.width,
    cages: moveCages(map, puzzle.cages),
    ...(puzzle.givens && { givens: moveDigits(map, puzzle.givens) }),
    ...(answer && map.to.width === puzzle.size && { answer: moveDigits(map, answer) }),
  }),

  fingerprint: (puzzle) =>
    [kenkenBoard(puzzle).givens, ...cagesText(puzzle.size, puzzle.cages, clueText)].join('/'),

  draw(scene, puzzle, filling) {
    const indexes = cageIndexes(puzzle.size, puzzle.cages)
    fillCells(scene, unpaintedCells(indexes), UNDRAWN)
    drawGridLines(scene)
    drawBorders(scene, indexes)
    const clues = puzzle.cages.map((cage) => clueText(cage) || '?')
    const hasClues = showsClues(scene, clues)
    if (hasClues) puzzle.cages.forEach((cage, i) => drawClue(scene, clueCell(cage), clues[i]))
    drawDigits(scene, kenkenBoard(puzzle).givens, hasClues, filling)
  },

  print: {
    smallestCell: SMALLEST_DIGIT_CELL,
    genericName: 'Calcudoku',
    notes: (puzzle) => (hidesOperators(puzzle) ? ['Operations are hidden'] : []),
  },

  text(puzzle, solution = [...kenkenBoard(puzzle).givens]) {
    const cages = cagesText(puzzle.size, puzzle.cages, (cage) => clueText(cage) || '?')
    return [digitsText(puzzle.size, solution), ...cages].join('\n')
  },

  describeCell({ cages, givens }, cell) {
    const cage = cageAt(cages, cell)
    const place = cage ? `cage of ${cage.cells.length}, ${clueText(cage) || 'no clue'}` : 'no cage'
    return givens?.[cell] ? `given ${givens[cell]}, ${place}` : place
  },
}
