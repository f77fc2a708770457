import { renumbered } from '@shared/board/regions'
import { RULES, type KindName } from '@shared/kinds'
import { entryOf, type Entry, type ReadOptions } from '../format'
import { contentRows, filledRows, headingOf, isBlankMark, type Row } from './rows'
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
export function regionGrid(rows: Cells[], kind: KindName, title?: string): Entry {
  const width = usualWidth(rows)
  const odd = rows.find(({ cells }) => cells.length !== width)
  if (odd) return { error: unevenRow(odd, width), line: odd.line }
  const labels = rows.flatMap(({ cells }) => cells.map((cell) => (isBlankMark(cell) ? null : cell)))
  const puzzle = RULES[kind].ofRegions?.({ width, height: rows.length }, renumbered(labels))
  return entryOf({ ...puzzle, ...(title && { title }) }, rows[0].line)
}

export function readRegionGrids(text: string, { kind }: ReadOptions): Entry[] | undefined {
  const blocks = kind && RULES[kind].ofRegions ? blocksOf(text) : []
  if (!kind || blocks.length === 0) return undefined
  return blocks.map(([first, ...rest]) =>
    rest.length > 0 && !isRowOf(first, rest)
      ? regionGrid(rest, kind, headingOf(first))
      : regionGrid([first, ...rest], kind),
  )
}
