import { bitsOf } from '@shared/base/bits'
import { distinct, memoizeWeakly } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { rulesFrom } from '@shared/constraints/lists'
import { markAt, withoutNotes, type DigitRules, type KindPlay } from '@shared/input/play'
import type { DigitBoard } from './board'

export const digitPlay = <P>(digits: DigitRules<P>): KindPlay<P> => ({
  help: 'Choose a cell, then a number. Drag to choose many.',
  keys: [
    ['1 2 3', 'Write a number'],
    ['Shift+1 2 3', 'Pencil it in'],
    ['P', 'Centre marks on or off'],
    ['C', 'Corner marks on or off'],
    ['Shift+Arrows', 'Choose more cells, as does Shift+click'],
    ['Delete', 'Clear the number, or else the marks'],
  ],
  digits,
  start: (puzzle) => withoutNotes(digits.givens(puzzle)),

  entries: (puzzle, { values }) =>
    values.flatMap((digit, cell): [number, number][] =>
      digit && !digits.givens(puzzle)[cell] ? [[cell, digit]] : [],
    ),

  describeCell(puzzle, marks, cell) {
    if (digits.givens(puzzle)[cell]) return ''
    if (marks.values[cell]) return String(marks.values[cell])
    const [centre, corner] = [marks.notes[cell], markAt(marks, 'corners', cell)]
    const parts = [
      centre && `pencilled ${listed(bitsOf(centre))}`,
      corner && `${listed(bitsOf(corner))} in the corner`,
    ]
    return parts.filter(Boolean).join(', ') || 'empty'
  },
})

/** Every set of cells in which no digit may repeat. */
const differingSets = memoizeWeakly((board: DigitBoard): Cells[] =>
  [
    ...board.units,
    ...board.cages.filter((cage) => cage.distinct),
    ...board.constraints
      .flatMap((constraint) => rulesFrom(constraint, board))
      .flatMap(({ primitives }) => primitives)
      .filter(({ type }) => type === 'allDifferent'),
  ].map(({ cells }) => cells),
)

export const digitBoardPlay = <P>(boardOf: (puzzle: P) => DigitBoard): KindPlay<P> =>
  digitPlay({
    givens: (puzzle) => boardOf(puzzle).givens,
    largest: (puzzle) => boardOf(puzzle).size,
    peers: (puzzle, cell) =>
      distinct(
        differingSets(boardOf(puzzle))
          .filter((cells) => cells.includes(cell))
          .flat(),
      ).filter((other) => other !== cell),
  })
