import { spelled } from '@shared/base/words'

export const MARKS = ['shade', 'star', 'crown', 'count', 'size'] as const

/** How a shaded cell is drawn. */
export type Mark = (typeof MARKS)[number]

export const isPiece = (mark?: Mark) => mark === 'star' || mark === 'crown'

/** What a genre calls its cells. */
export interface Words {
  /** What comes before the rules. */
  opening: string
  /** "shaded cell", and the same to follow "is". */
  shaded: string
  isShaded: string
  unshaded: string
}

const pieceWords = (piece: string): Words => ({
  opening: `Place ${piece}s.`,
  shaded: piece,
  isShaded: `a ${piece}`,
  unshaded: 'empty cell',
})

const numberWords = (opening: string): Words => ({
  opening,
  shaded: 'numbered cell',
  isShaded: 'numbered',
  unshaded: 'empty cell',
})

export const WORDS: Record<Mark, Words> = {
  shade: {
    opening: 'Shade some cells.',
    shaded: 'shaded cell',
    isShaded: 'shaded',
    unshaded: 'unshaded cell',
  },
  star: pieceWords('star'),
  crown: pieceWords('queen'),
  count: numberWords(
    'Number some cells. Each number tells how many numbered cells its region has.',
  ),
  size: numberWords('Number some cells. Each number is the size of its region.'),
}

/** "two shaded cells". */
export const counted = (count: number, noun: string): string =>
  `${spelled(count)} ${noun}${count === 1 ? '' : 's'}`

/** "two shaded cells", "at least one shaded cell" or "one to three shaded cells". */
export function amountOf(min: number, max: number | undefined, noun: string): string {
  if (min === max) return counted(min, noun)
  if (max === undefined) return `at least ${counted(min, noun)}`
  return `${min === 0 ? 'at most' : `${spelled(min)} to`} ${counted(max, noun)}`
}
