import { bitsOf } from '@shared/base/bits'
import { listed } from '@shared/base/words'
import { withoutNotes, withCell, type KindPlay } from '@shared/input/play'
import { typedAt, typedDigit } from '@shared/input/typing'
import type { DigitBoard } from './board'

export const digitPlay = <P>(boardOf: (puzzle: P) => DigitBoard): KindPlay<P> => ({
  help: 'Choose a cell, then a number. The pencil makes notes.',
  typesDigits: true,
  start: (puzzle) => withoutNotes(boardOf(puzzle).givens),
  press: () => (marks) => marks,

  type(puzzle, marks, key, cell, toolState) {
    if (key.toLowerCase() === 'p') {
      toolState.pencil = !toolState.pencil
      return marks
    }
    const { size, givens } = boardOf(puzzle)
    const firstFigure = typedAt(toolState, cell)
    const digit = typedDigit(toolState, cell, key, size)
    if (digit === null) return null
    if (givens[cell]) return marks
    if (digit === 0) return withCell(marks, cell, 0)
    if (!toolState.pencil) return withCell(marks, cell, digit, marks.notes[cell])
    // The "1" of "12" was pencilled a moment ago, and is taken back.
    const takenBack =
      firstFigure && String(digit) === firstFigure + key ? 1 << Number(firstFigure) : 0
    return withCell(marks, cell, 0, marks.notes[cell] ^ takenBack ^ (1 << digit))
  },

  entries: (puzzle, { values }) =>
    values.flatMap((digit, cell): [number, number][] =>
      digit && !boardOf(puzzle).givens[cell] ? [[cell, digit]] : [],
    ),

  describeCell(puzzle, { values, notes }, cell) {
    if (boardOf(puzzle).givens[cell]) return ''
    if (values[cell]) return String(values[cell])
    return notes[cell] ? `pencilled ${listed(bitsOf(notes[cell]))}` : ''
  },
})
