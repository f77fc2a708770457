import { renumbered } from '@shared/board/regions'
import { RULES, type KindName } from '@shared/kinds'
import { entryOf, type Entry, type ReadOptions } from '../format'
import { contentRows, filledRows, headingOf, isBlankMark, isNumber, type Row } from './rows'
import { isRowOf, unevenRow, usualWidth } from './parts'

/** Grids of region labels, of any shape. Nothing in one tells its kind, so that has to be given. */

function blocksOf(text: string): Row[][] {
  const blocks: Row[][] = []
  const rows = [...contentRows(text)]
  for (const row of filledRows(rows, rows)) {
    const last = blocks.at(-1)
    // A lone line is the title of what follows.
    if (last && (!row.afterGap || last.length === 1)) last.push(row)
    else blocks.push([row])
  }
  return blocks
}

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
  return entryOf({ ...puzzle, ...(givens && { givens }), ...(title && { title }) }, rows[0].line)
}

interface Block {
  rows: Row[]
  title?: string
}

const shapeOf = ({ rows }: Block) => `${usualWidth(rows)} ${rows.length}`

/** How much a grid looks like givens. Labels mostly match a neighbour, and givens never do. */
function givensLikeness({ rows }: Block): number {
  const isBlank = (cell: string) => isBlankMark(cell) || cell === '0'
  const pairs = rows.flatMap(({ cells }, row) =>
    cells.flatMap((cell, column) =>
      isBlank(cell) ? [] : [cell === cells[column + 1], cell === rows[row + 1]?.cells[column]],
    ),
  )
  const blanks = rows.flatMap(({ cells }) => cells.filter(isBlank))
  return blanks.length - 3 * pairs.filter(Boolean).length
}

const isGivens = (block: Block) => givensLikeness(block) > 0

/** Givens are too few to tell a first row by what it shares with the others. */
const isRowOfGivens = ({ cells }: Row, grid: Row[]) =>
  cells.length === usualWidth(grid) &&
  cells.some(isBlankMark) &&
  cells.every((cell) => isBlankMark(cell) || isNumber(cell))

export function readRegionGrids(text: string, { kind }: ReadOptions): Entry[] | undefined {
  const blocks = (kind && RULES[kind].ofRegions ? blocksOf(text) : []).map(
    ([first, ...rest]): Block =>
      rest.length > 0 && !isRowOf(first, rest) && !isRowOfGivens(first, rest)
        ? { rows: rest, title: headingOf(first) }
        : { rows: [first, ...rest] },
  )
  if (!kind || blocks.length === 0) return undefined
  const takesGivens = 'givens' in RULES[kind].keys
  const entries: Entry[] = []
  for (let block; (block = blocks.shift());) {
    // The givens are a second grid, above the regions or below them.
    const [next] = blocks
    const isPair =
      takesGivens && next && shapeOf(block) === shapeOf(next) && isGivens(block) !== isGivens(next)
    const [regions, givens] = !isPair ? [block] : isGivens(block) ? [next, block] : [block, next]
    if (isPair) blocks.shift()
    entries.push(regionGrid(regions.rows, kind, block.title, givens?.rows))
  }
  return entries
}
