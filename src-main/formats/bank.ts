import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { nineByNine } from './plain/writers'
import { oneToALine, writerOf } from './writer'

const HASH = /^[\da-f]{12}$/i
const RATING = /^\d+(?:\.\d+)?$/
const RATING_NOTE = 'Sudoku Explainer rating '
const UNRATED = '0.0'

/** A bank line's hash and rating, as a title and notes. Nothing for any other line. */
export function bankDetails([hash = '', digits = '', ...rest]: string[]) {
  if (!HASH.test(hash) || digits.length !== 81) return {}
  // A decimal comma will have split the rating in two.
  const rating = rest.join('.')
  const isRated = RATING.test(rating) && Number(rating) > 0
  return { title: hash.toLowerCase(), ...(isRated && { notes: RATING_NOTE + rating }) }
}

/** The digits modulo a 48-bit prime: a name for the puzzle, not a signature. */
const hashOf = (digits: string) =>
  (BigInt(digits) % (2n ** 48n - 59n)).toString(16).padStart(12, '0')

function bankLine(puzzle: Sudoku): string {
  const digits = nineByNine(puzzle, '0')
  const { title = '', notes = '' } = puzzle
  const hash = HASH.test(title) ? title : hashOf(digits)
  const noted = notes.startsWith(RATING_NOTE) ? notes.slice(RATING_NOTE.length) : ''
  return `${hash} ${digits} ${(RATING.test(noted) ? noted : UNRATED).padStart(4)}`
}

export const bankWriter = writerOf('bank', { kinds: { sudoku: bankLine }, join: oneToALine })
