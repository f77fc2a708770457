import { distinct, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { renumbered } from '@shared/board/regions'
import { MOST_DIGITS } from '@shared/families/digits/board'
import { GENRE_NAMES, GENRES } from '@shared/genres'
import { RULES, type KindName } from '@shared/kinds'
import { entryOf, type Entry, type ReadOptions } from '../format'
import {
  blocksOf,
  cellsIn,
  isDigits,
  isLikeGivens,
  isSurelyGivens,
  matchesIn,
  shapeOf,
  type Block,
} from './grid-blocks'
import { unevenRow, usualWidth } from './grids'
import { isLayout, jigsawOf } from './jigsaw'
import { contentRows, firstOf, isBlankMark, isNumber, type Row } from './rows'
import { SMALLEST_BOARD } from './square'

/** Grids of region labels, of any shape. Nothing in one tells its kind, so that has to be given. */

type Cells = Pick<Row, 'cells' | 'line'>

/** For a kind that has `ofRegions`. */
export function regionGrid(
  rows: Cells[],
  kind: KindName,
  title?: string,
  givenRows?: Cells[],
): Entry {
  const width = usualWidth(rows)
  const odd = rows.find(({ cells }) => cells.length !== width)
  if (odd) return { error: unevenRow(odd, width), line: odd.line }
  const labels = rows.flatMap(({ cells }) => cells.map((cell) => (isBlankMark(cell) ? null : cell)))
  for (const { cells, line } of givenRows ?? []) {
    const odd = cells.find((cell) => !isBlankMark(cell) && !isNumber(cell))
    if (odd) return { error: `the givens have "${odd}", which is not a number`, line }
    if (cells.length !== width) return { error: unevenRow({ cells }, width), line }
  }
  const puzzle = RULES[kind].ofRegions?.({ width, height: rows.length }, renumbered(labels))
  const givens = givenRows?.flatMap(({ cells }) => cells.map((cell) => Number(cell) || 0))
  return entryOf({ ...puzzle, ...(givens && { givens }) }, rows[0].line, title)
}

/** A board's grids. The givens are a second grid, above the regions or below them. */
interface Grids {
  regions: Block
  givens?: Block
  title?: string
}

function isAnswer(block: Block, { regions, givens }: Grids): boolean {
  if (shapeOf(block) !== shapeOf(regions)) return false
  const [digits, given] = [cellsIn(block), givens ? cellsIn(givens) : []]
  const agrees = given.every((cell, i) => !Number(cell) || cell === digits[i])
  const isFull = isDigits(block) && digits.every(Number)
  return (isFull && agrees) || /^(?:solution|answer)\W*$/i.test(block.title ?? '')
}

/** Two blocks as one board, if one of them is plainly the other's givens. */
function paired(first: Block, second: Block): Grids | undefined {
  if (isLikeGivens(first) === isLikeGivens(second)) return undefined
  const [givens, regions] = isLikeGivens(first) ? [first, second] : [second, first]
  const belong = shapeOf(givens) === shapeOf(regions) || isSurelyGivens(givens)
  return belong ? { regions, givens } : undefined
}

function boardsIn(rows: Row[], takesGivens: boolean): Grids[] {
  const blocks = blocksOf(rows, takesGivens)
  const boards: Grids[] = []
  for (let block; (block = blocks.shift());) {
    if (boards.length > 0 && isAnswer(block, boards[boards.length - 1])) continue
    const pair = takesGivens && blocks.length > 0 && paired(block, blocks[0])
    if (pair) blocks.shift()
    boards.push({ ...(pair || { regions: block }), title: block.title })
  }
  return boards
}

function boardEntry({ regions, givens, title }: Grids, kind: KindName): Entry {
  const [{ line }] = (givens ?? regions).rows
  if (!givens && isSurelyGivens(regions))
    return { error: 'these are givens, and no grid of regions is beside them', line }
  if (givens && shapeOf(givens) !== shapeOf(regions)) {
    const shapes = `the givens are ${shapeOf(givens)}, and the regions are ${shapeOf(regions)}`
    return { error: `${shapes}; a row is missing, or a title was taken for one`, line }
  }
  if (kind !== 'sudoku' || !givens) return regionGrid(regions.rows, kind, title, givens?.rows)
  const lines = givens.rows.map((row) => row.line)
  const square = { size: lines.length, cells: cellsIn(givens), layout: 'grid', lines } as const
  return jigsawOf(square, cellsIn(regions), title)
}

const takesGivens = (kind: KindName) => 'givens' in RULES[kind].keys

const isJigsaw = ({ regions, givens }: Grids) =>
  givens !== undefined &&
  usualWidth(regions.rows) === regions.rows.length &&
  cellsIn(givens).length === cellsIn(regions).length &&
  isLayout(cellsIn(regions))

/** The kinds that two grids could be, unless they are more like Queens and its answer or a Sudoku. */
function kindsFor(grids: Grids): KindName[] {
  const { regions, givens } = grids
  if (!givens || !isSurelyGivens(givens)) return []
  if (usualWidth(givens.rows) !== usualWidth(regions.rows)) return []
  const [labels, height] = [cellsIn(regions), regions.rows.length]
  const sizes = [...groupBy(labels, (label) => label).values()].map(({ length }) => length)
  const arePatches = 2 * matchesIn(regions) >= labels.length && Math.max(...sizes) <= MOST_DIGITS
  const isQueens = sizes.length === height && labels.length === height ** 2 && !isJigsaw(grids)
  const isMarks = distinct(cellsIn(givens).filter(Number)).length === 1 && sizes.length <= height
  if (height < SMALLEST_BOARD || !arePatches || isQueens || isMarks) return []
  const genres = GENRE_NAMES.filter((kind) => GENRES[kind].customs.givens === 'usual')
  return isJigsaw(grids) ? ['sudoku', ...genres] : genres
}

/** Enough to see the first board's two grids. */
const SAMPLE_ROWS = 100

export function readRegionGrids(text: string, { kind }: ReadOptions): Entry[] | undefined {
  if (kind && RULES[kind].ofRegions) {
    const boards = boardsIn([...contentRows(text)], takesGivens(kind))
    return boards.length > 0 ? boards.map((grids) => boardEntry(grids, kind)) : undefined
  }
  const [first] = boardsIn(firstOf(contentRows(text), SAMPLE_ROWS), true)
  const kinds = first ? kindsFor(first) : []
  if (kinds.length === 0) return undefined
  if (!kind) {
    const labels = kinds.map((each) => RULES[each].label)
    const flags = kinds.map((each) => `--kind ${each}`)
    const error = `these regions and givens could be ${listed(labels, 'or')}; say which with ${listed(flags, 'or')}`
    return [{ error, line: first.regions.rows[0].line, kinds }]
  }
  if (!kinds.includes(kind)) return undefined
  return boardsIn([...contentRows(text)], true).map((grids) =>
    isJigsaw(grids)
      ? boardEntry(grids, kind)
      : { error: 'this is not a jigsaw’s regions and givens', line: grids.regions.rows[0].line },
  )
}
