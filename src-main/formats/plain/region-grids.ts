import { renumbered } from '@shared/board/regions'
import { RULES } from '@shared/kinds'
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

export function readRegionGrids(text: string, { kind }: ReadOptions): Entry[] | undefined {
  const ofRegions = kind && RULES[kind].ofRegions
  const blocks = ofRegions ? blocksOf(text) : []
  if (!ofRegions || blocks.length === 0) return undefined
  return blocks.map((block) => {
    const hasTitle = block.length > 1 && !isRowOf(block[0], block.slice(1))
    const rows = block.slice(hasTitle ? 1 : 0)
    const width = usualWidth(rows)
    const odd = rows.find(({ cells }) => cells.length !== width)
    if (odd) return { error: unevenRow(odd, width), line: odd.line }
    const labels = rows.flatMap(({ cells }) =>
      cells.map((cell) => (isBlankMark(cell) ? null : cell)),
    )
    const puzzle = ofRegions({ width, height: rows.length }, renumbered(labels))
    return entryOf({ ...puzzle, ...(hasTitle && { title: headingOf(block[0]) }) }, rows[0].line)
  })
}
