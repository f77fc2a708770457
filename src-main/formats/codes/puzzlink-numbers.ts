import { cellName, type Grid } from '@shared/base/grid'
import { filled, range, sum } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { renumbered, type Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { Warn } from '../format'
import { CannotCarry } from '../writer'
import { gapText, symbolsOf, Unreadable } from './code'
import { edgesAcross, edgesDown, groupsOf, wallsOf, type Edge } from './walls'

/** How puzz.link spells walls, flags and numbers. */

const GAPS = 'ghijklmnopqrstuvwxyz'
const BITS = 5

/** What it writes as a dot: a clue that is unknown, or a cell that is crossed out. */
export const DOT = -1

/** The longer forms of a number: a sign, so many hexadecimal figures, and what they count from. */
const FORMS: [sign: string, figures: number, from: number][] = [
  ['', 1, 0],
  ['-', 2, 0],
  ['+', 3, 0],
  ['=', 3, 4096],
  ['@', 3, 8192],
  ['*', 4, 12240],
  ['$', 5, 77776],
]

const NUMBER = /[\da-z.]|-[\da-f]{2}|[+=@%][\da-f]{3}|\*[\da-f]{4}|\$[\da-f]{5}/gy

export const bitsLength = (count: number): number => Math.ceil(count / BITS)

export const readBits = (text: string, part: string): boolean[] =>
  symbolsOf(text, /[\da-v]/gy, part).flatMap(([symbol]) =>
    [...parseInt(symbol, 32).toString(2).padStart(BITS, '0')].map((bit) => bit === '1'),
  )

export function bitsText(flags: boolean[]): string {
  const bits = flags.map(Number).join('')
  return range(bitsLength(bits.length))
    .map((i) => parseInt(bits.slice(i * BITS, (i + 1) * BITS).padEnd(BITS, '0'), 2).toString(32))
    .join('')
}

const edgesOf = (grid: Grid): Edge[][] => [edgesAcross(grid), edgesDown(grid)]

export const wallsLength = (grid: Grid): number =>
  sum(edgesOf(grid).map(({ length }) => bitsLength(length)))

/** `onStrayWall` is told of a wall with one region on both sides, which regions cannot hold. */
export function readRegions(grid: Grid, text: string, onStrayWall: Warn, holes: Cells = []) {
  const bits = readBits(text, 'walls')
  if (text.length !== wallsLength(grid)) {
    const needed = `a ${grid.width}×${grid.height} board needs ${wallsLength(grid)}`
    throw new Unreadable(`the walls take ${plural(text.length, 'character')}, and ${needed}`)
  }
  const [across, down] = edgesOf(grid)
  const edges = [...across, ...down]
  const drawn = [...bits.slice(0, across.length), ...bits.slice(bitsLength(across.length) * BITS)]
  const isHole = new Set(holes)
  const walls = edges.map((edge, i) => drawn[i] || edge.some((cell) => isHole.has(cell)))
  const groups = groupsOf(grid, edges, walls)
  const stray = edges.find(([a, b], i) => walls[i] && groups[a] === groups[b])
  if (stray)
    onStrayWall(
      `a wall inside a region (between ${listed(stray.map((cell) => cellName(grid, cell)))})`,
    )
  return renumbered(groups.map((group, cell) => (isHole.has(cell) ? null : group)))
}

export const wallsText = (grid: Grid, regions: Regions): string =>
  edgesOf(grid)
    .map((edges) => bitsText(wallsOf(edges, regions)))
    .join('')

function numberIn(symbol: string): number {
  if (symbol === '.') return DOT
  const sign = symbol.length > 1 ? symbol[0].replace('%', '@') : ''
  const from = FORMS.find(([each]) => each === sign)?.[2] ?? 0
  return from + parseInt(symbol.slice(sign.length), 16)
}

/** A number or null for each of so many places, and the text that follows them. */
export function readNumbers(text: string, count: number, part: string, noun = 'cell') {
  const numbers: (number | null)[] = []
  let end = 0
  for (const [symbol] of symbolsOf(text, NUMBER, part)) {
    if (numbers.length >= count) break
    const gap = GAPS.indexOf(symbol) + 1
    numbers.push(...(gap > 0 ? filled(gap, null) : [numberIn(symbol)]))
    end += symbol.length
  }
  if (numbers.length !== count)
    throw new Unreadable(
      `the ${part} cover ${plural(numbers.length, noun)}, and the board has ${count}`,
    )
  return { numbers, rest: text.slice(end) }
}

export function numberText(number: number): string {
  if (number === DOT) return '.'
  // Each form takes over where the next one starts to count.
  const form = FORMS.find(
    ([, figures, from], i) => number < (FORMS[i + 1]?.[2] || from + 16 ** figures),
  )
  if (!form) throw new CannotCarry(`a clue as large as ${number}`)
  const [sign, figures, from] = form
  return sign + (number - from).toString(16).padStart(figures, '0')
}

export const numbersText = (numbers: readonly (number | null)[]): string =>
  numbers
    .map((number) => (number === null ? ' ' : numberText(number)))
    .join('')
    .replace(/ +/g, (gap) => gapText(gap.length, GAPS))
