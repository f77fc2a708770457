import { SYMMETRIES } from '@shared/base/cell-map'
import { columnOf, rowOf } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import { BEND, GAP, PIPES_SIZES, STRAIGHT, type End, type Pipes } from '@shared/kinds/pipes/schema'
import { transformed } from '@shared/puzzles/puzzle'
import { entryOf, quoted, type Entry, type Reader } from './format'
import {
  contentRows,
  filledRows,
  firstOf,
  headingOf,
  isNumber,
  titleInComments,
  WHOLE_BOARD,
  type Row,
} from './plain/rows'
import { hasEmptyCells } from './plain/sheet'
import { CannotCarry, writerOf } from './writer'

/** The tile for each type, from 1. */
const TILES = [BEND, STRAIGHT, GAP]

const fixedEnds = (cells: number): Record<'source' | 'drain', End> => ({
  source: { cell: 0, side: 'N' },
  drain: { cell: cells - 1, side: 'E' },
})

const rowsOf = (text: string) => filledRows(contentRows(text), [])
const hasNumbers = ({ tokens }: Row, count: number) =>
  tokens.length === count && tokens.every((token) => isNumber(token) && token.length < WHOLE_BOARD)
const isColumnNames = ({ tokens }: Row) => /^(?:x y|rows col)/i.test(tokens.join(' '))

/** Paints one tile, or says why not. */
function place(tiles: string[], width: number, row: Row): string | undefined {
  if (!hasNumbers(row, 3)) return `${quoted(row.text.trim())} is not a tile, which is “x, y, type”`
  const [x, y, type] = row.tokens.map(Number)
  const height = tiles.length / width
  if (x >= width || y >= height) {
    return `(${x}, ${y}) is off the board, where x is 0 to ${width - 1} and y is 0 to ${height - 1}`
  }
  const tile: string | undefined = TILES[type - 1]
  if (!tile) return `the type is ${type}, and must be 1 (bend), 2 (straight) or 3 (empty)`
  const cell = y * width + x
  if (tiles[cell] && tiles[cell] !== tile)
    return `(${x}, ${y}) is listed twice, with different types`
  tiles[cell] = tile
}

function readList(text: string): Entry {
  let title: string | undefined
  let [width, height] = [0, 0]
  let tiles: string[] = []
  for (const row of rowsOf(text)) {
    if (isColumnNames(row)) continue
    if (width > 0) {
      const error = place(tiles, width, row)
      if (error) return { error, line: row.line }
    } else if (hasNumbers(row, 2)) {
      ;[height, width] = row.tokens.map(Number)
      const { min, max } = PIPES_SIZES
      if (Math.min(width, height) < min || Math.max(width, height) > max) {
        const error = `a Pipes board has ${min} to ${max} rows and columns, not ${height} and ${width}`
        return { error, line: row.line }
      }
      tiles = filled(width * height, '')
      title ??= titleInComments(row.comments)
    } else {
      title ??= headingOf(row)
    }
  }
  const board = { width, height, tiles: tiles.map((tile) => tile || GAP).join('') }
  return entryOf({ kind: 'pipes', ...board, ...fixedEnds(tiles.length) }, 1, title)
}

export const pipeListReader: Reader = {
  recognizes(text) {
    const sample = firstOf(rowsOf(text), 24)
    if (hasEmptyCells(sample)) return false
    const rows = sample.filter((row) => !isColumnNames(row))
    const start = rows.findIndex((row) => !row.prose && row.tokens.length > 1)
    if (start < 0 || !hasNumbers(rows[start], 2)) return false
    const tiles = rows.slice(start + 1, start + 3)
    return tiles.some((row) => hasNumbers(row, 3)) && !hasNumbers(tiles[0], 2)
  },
  read: (text) => ({ entries: [readList(text)] }),
}

function hasFixedEnds(puzzle: Pipes): boolean {
  const ends = fixedEnds(puzzle.tiles.length)
  return (['source', 'drain'] as const).every(
    (end) => puzzle[end].cell === ends[end].cell && puzzle[end].side === ends[end].side,
  )
}

function endsRefusal(puzzle: Pipes): string {
  const refusal =
    'a source or drain elsewhere than above the top left cell and right of the bottom right one'
  const cure = SYMMETRIES.find((symmetry) => hasFixedEnds(transformed(puzzle, symmetry) as Pipes))
  if (!cure) return refusal
  const times = ['', 'once', 'twice', 'three times'][cure.turns]
  const steps = [cure.mirrored && 'mirror it', times && `rotate it clockwise ${times}`]
  return `${refusal}; turn the board first: ${steps.filter(Boolean).join(', then ')}`
}

function listText(puzzle: Pipes): string {
  if (!hasFixedEnds(puzzle)) throw new CannotCarry(endsRefusal(puzzle))
  const lines = [...puzzle.tiles].map(
    (tile, cell) => `${columnOf(puzzle, cell)}, ${rowOf(puzzle, cell)}, ${TILES.indexOf(tile) + 1}`,
  )
  return [`${puzzle.height}, ${puzzle.width}`, ...lines].join('\n')
}

export const pipeListWriter = writerOf('pipelist', { kinds: { pipes: listText } })
