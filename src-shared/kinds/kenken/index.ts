import { keepsEveryCell } from '@shared/base/cell-map'
import { square } from '@shared/base/grid'
import { distinct, filled, memoizeWeakly, range } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import type { Heeding } from '@shared/board/fields'
import { NO_ROLE } from '@shared/board/key-role'
import { ifSameSize, unmarked, withMarksMoved } from '@shared/board/marks'
import { unpaintedCells } from '@shared/board/regions'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import { linesOf } from '@shared/board/units'
import type { Finding } from '@shared/board/values'
import {
  ARITHMETIC,
  cageAt,
  cageIndexes,
  cageName,
  cagesText,
  clueCell,
  cluelessCages,
  moveCages,
  operatorFor,
  splitCages,
} from '@shared/constraints/cage/cage'
import { drawClue, showsClues } from '@shared/draw/clues'
import { drawDecorationsUnderGrid } from '@shared/draw/decorations'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { fillCells, UNDRAWN } from '@shared/draw/scene'
import {
  digitClashes,
  digitsText,
  unfilled,
  moveDigits,
  NO_CONSTRAINTS,
  type DigitBoard,
} from '@shared/families/digits/board'
import { drawDigits, notePlace, SMALLEST_DIGIT_CELL } from '@shared/families/digits/draw'
import { digitBoardPlay } from '@shared/families/digits/play'
import type { KindRules } from '@shared/families/kind'
import { EXAMPLES } from './examples'
import { clueText, KENKEN_SIZES, kenkenSchema, type KenKen } from './schema'

export const kenkenBoard = memoizeWeakly(
  ({
    size,
    cages,
    givens,
  }: Heeding<KenKen, 'size' | 'cages' | 'givens' | 'answer'>): DigitBoard => ({
    size,
    givens: givens ?? filled(size * size, 0),
    units: linesOf(size),
    constraints: NO_CONSTRAINTS,
    cages: cages.flatMap(({ cells, op, target }) =>
      target === null ? [] : { cells, op, target, distinct: false },
    ),
  }),
)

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

/** The signs as people type them, in the usual order. */
function parseOperators(text: string): string | undefined {
  const operators = [...text.replace(/[\s,]/g, '')].map((sign) => operatorFor(sign))
  const chosen = ARITHMETIC.filter((op) => operators.includes(op))
  if (chosen.length > 0 && chosen.length === distinct(operators).length) return chosen.join('')
}

const OPTIONS = {
  operators: {
    label: 'Operators',
    choices: ['+-*/', '+-', '*/', '+*', '+', '*'],
    open: { advice: 'some of + - x /', parse: parseOperators },
  },
  maxCage: { label: 'Largest cage', choices: [4, 2, 3, 5, 6] },
  starters: {
    label: 'One-cell starters',
    choices: ['any', ...range(13)] as ('any' | number)[],
    open: {
      advice: 'a number of one-cell cages, or any',
      parse: (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined),
    },
  },
  hideOperators: { label: 'Hide operators', choices: [false, true] },
  symmetry: SYMMETRY_OPTION,
}

export const kenkenRules: KindRules<KenKen, typeof OPTIONS> = {
  label: 'KenKen',
  summary: 'Fill a Latin square whose cages make their targets.',
  schema: kenkenSchema,
  keys: {
    size: NO_ROLE,
    answer: { ...NO_ROLE, isPrivate: true },
    cages: {
      fingerprint: ({ size, cages }) => cagesText(size, cages, clueText),
      shownKeys: () => ['cells', 'op', 'target'],
    },
    givens: {
      fingerprint: (puzzle) => kenkenBoard(puzzle).givens,
      features: ({ givens }) => [givens?.some(Boolean) && 'givens in a KenKen'],
    },
  },
  generator: { sizes: range(10, 3), options: OPTIONS },
  play: digitBoardPlay(kenkenBoard),
  sizes: { ...KENKEN_SIZES, usual: 6, square: true },
  blank: ({ width }) => ({ kind: 'kenken', size: width, cages: [] }),
  cleared: ({ givens, ...puzzle }) => ({ ...unmarked(puzzle), cages: [] }),
  grid: (puzzle) => square(puzzle.size),
  variant: () => 'KenKen',

  instructions: (puzzle) =>
    [
      `Fill the grid so that every row and column holds each number from 1 to ${puzzle.size} once.`,
      'The numbers in a cage must make its target by the operation shown. Subtraction and division start from the largest.',
      'A number may repeat within a cage.',
      ...(hidesOperators(puzzle)
        ? ['Where no operation is shown, it may be any of the four.']
        : []),
    ].join(' '),
  examples: EXAMPLES,

  problems,
  warnings: ({ size, cages }) => splitCages(size, cages),
  clashes: (puzzle, values) => digitClashes(kenkenBoard(puzzle), values),
  unmet: (puzzle, values) => unfilled(kenkenBoard(puzzle).givens, values),
  values: (_, digits) => digits,

  remap: ({ answer, ...puzzle }, map) => ({
    ...withMarksMoved(puzzle, map, ifSameSize(map, moveDigits)),
    size: map.to.width,
    cages: moveCages(map, puzzle.cages),
    ...(puzzle.givens && { givens: moveDigits(map, puzzle.givens) }),
    ...(answer && keepsEveryCell(map) && { answer: moveDigits(map, answer) }),
  }),

  draw(scene, puzzle, filling) {
    const indexes = cageIndexes(puzzle.size, puzzle.cages)
    fillCells(scene, unpaintedCells(indexes), UNDRAWN)
    drawDecorationsUnderGrid(scene)
    drawGridLines(scene)
    drawBorders(scene, indexes)
    const clues = puzzle.cages.map((cage) => clueText(cage) || '?')
    const hasClues = showsClues(scene, clues)
    if (hasClues) puzzle.cages.forEach((cage, i) => drawClue(scene, clueCell(cage), clues[i]))
    drawDigits(scene, kenkenBoard(puzzle).givens, hasClues, filling)
  },

  notePlace: ({ size }, digit) => notePlace(size, true, digit),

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
