import type { Puzzle } from '@shared/kinds'
import { bankDetails } from '../bank'
import type { Entry, ReadOptions } from '../format'
import { interpret } from './interpret'
import { squaresIn } from './layout'

/** Sudoku programs can print each puzzle's answer below it. */
function isAnswerTo(puzzle: Puzzle | undefined, answer: Puzzle): boolean {
  if (puzzle?.kind !== 'sudoku' || answer.kind !== 'sudoku' || puzzle.size !== answer.size)
    return false
  if (answer.givens.includes(0) || !puzzle.givens.includes(0)) return false
  const agrees = puzzle.givens.every((digit, cell) => digit === 0 || digit === answer.givens[cell])
  return agrees && puzzle.givens.filter(Boolean).length >= puzzle.size
}

/** Queens and Sudoku, as lines or grids of symbols. */
export function* readPlain(text: string, options: ReadOptions): Generator<Entry> {
  let isEmpty = true
  let previous: Puzzle | undefined
  for (const square of squaresIn(text)) {
    isEmpty = false
    const entry = 'error' in square ? square : interpret(square, options)
    if ('error' in square || 'error' in entry) {
      yield entry
    } else if (!isAnswerTo(previous, entry.puzzle)) {
      const { title, tokens = [] } = square
      yield { puzzle: { ...entry.puzzle, ...bankDetails(tokens), ...(title && { title }) } }
    }
    previous = 'puzzle' in entry ? entry.puzzle : undefined
  }
  if (isEmpty) {
    const error = text.trim()
      ? 'this is not a puzzle format that Regent reads'
      : 'the file is empty'
    yield { error, line: 1 }
  }
}
