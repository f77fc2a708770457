import type { Grid } from '@shared/base/grid'
import { range, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { bitmapOf, cellsUnder, enlarged, type Bitmap } from './bitmap'
import { LARGE_GLYPHS, SMALL_GLYPHS } from './glyphs'

export const CHARACTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789']

export const LETTER_HEIGHTS = [5, 7, 10, 14] as const
export type LetterHeight = (typeof LETTER_HEIGHTS)[number]

/** For one of `CHARACTERS`. The two greater heights double the two lesser. */
export function glyphOf(character: string, height: LetterHeight): Bitmap {
  const glyph = bitmapOf((height % 5 === 0 ? SMALL_GLYPHS : LARGE_GLYPHS)[character])
  return enlarged(glyph, height / glyph.height)
}

export interface LaidLetter {
  character: string
  cells: number[]
}

type LaidWord = { letters: LaidLetter[]; height: LetterHeight } | { problem: string }

interface WordOptions {
  /** By default, the tallest that fits on the fewest lines. */
  height?: LetterHeight
  /** Moves the letters about in the room to spare. Without it they are centred and level. */
  random?: Random
  /** How many rows `random` may drop a letter below its line. By default, one. */
  mostStagger?: number
}

const GAP = 1
const LARGEST_BOARD = 30

const spanOf = (lengths: number[]) => sum(lengths) + GAP * (lengths.length - 1)

const widthOf = (line: string, height: LetterHeight) =>
  spanOf([...line].map((character) => glyphOf(character, height).width))

/** A word in the fewest even lines that are narrow enough. */
function wrapped(word: string, height: LetterHeight, width: number): string[] {
  const cut = (count: number) => {
    const end = (line: number) => Math.ceil((line * word.length) / count)
    return range(count).map((line) => word.slice(end(line), end(line + 1)))
  }
  const counts = range(word.length, 1)
  const fits = (count: number) => cut(count).every((line) => widthOf(line, height) <= width)
  return cut(counts.find(fits) ?? word.length)
}

function setting(words: string[], grid: Grid, heights: readonly LetterHeight[]) {
  return heights
    .map((height) => ({ height, lines: words.flatMap((w) => wrapped(w, height, grid.width)) }))
    .filter(
      ({ height, lines }) =>
        spanOf(lines.map(() => height)) <= grid.height &&
        lines.every((line) => widthOf(line, height) <= grid.width),
    )
    .sort((a, b) => a.lines.length - b.lines.length || b.height - a.height)
    .at(0)
}

function whyNoRoom(words: string[], grid: Grid, heights: readonly LetterHeight[]): string {
  const fits = (size: number) => setting(words, { width: size, height: size }, heights)
  const least = range(LARGEST_BOARD, 1).find(fits)
  const text = `“${words.join(' ')}” does not fit on ${grid.width}×${grid.height}`
  return least ? `${text}. It needs ${least}×${least}.` : `${text}, or on any board.`
}

/** Each letter's cells, with a blank cell between letters. A space starts a new line. */
export function layWord(text: string, grid: Grid, options: WordOptions = {}): LaidWord {
  const { random, mostStagger = 1 } = options
  const words = text.toUpperCase().split(/\s+/).filter(Boolean)
  const characters = [...words.join('')]
  if (characters.length === 0) return { problem: 'Give at least one letter or digit.' }
  const strange = characters.find((character) => !CHARACTERS.includes(character))
  if (strange) return { problem: `There is no letter for “${strange}”. Use A to Z and 0 to 9.` }
  if (characters.length > LARGEST_BOARD) return { problem: 'That is too long for any board.' }
  const heights = options.height ? [options.height] : LETTER_HEIGHTS
  const found = setting(words, grid, heights)
  if (!found) return { problem: whyNoRoom(words, grid, heights) }

  const { height, lines } = found
  const margin = (room: number) => (random ? random.pick(range(room + 1)) : Math.floor(room / 2))
  const spare = grid.height - spanOf(lines.map(() => height))
  // Level letters can have their counters in one row, where two queens cannot stand.
  const stagger =
    random && spare >= lines.length
      ? margin(Math.min(mostStagger, Math.floor(spare / lines.length)))
      : 0
  const top = margin(spare - stagger * lines.length)
  const letters = lines.flatMap((line, i) => {
    let left = margin(grid.width - widthOf(line, height))
    return [...line].map((character) => {
      const glyph = glyphOf(character, height)
      const row = top + i * (height + GAP + stagger) + margin(stagger)
      const cells = cellsUnder(grid, glyph, row, left)
      left += glyph.width + GAP
      return { character, cells }
    })
  })
  return { letters, height }
}
