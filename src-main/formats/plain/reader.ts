import type { Entry, ReadOptions } from '../format'
import { readBoards } from './boards'
import { readCageList } from './cage-list'
import { readLevels } from './level'
import { readRegionGrids } from './region-grids'

/** A layout accounts for the whole text, or gives nothing. */
type TextReader = (text: string, options: ReadOptions) => Iterable<Entry> | undefined

const LAYOUTS: TextReader[] = [readRegionGrids, readCageList, readLevels]

/** Text with no mark of a format. Lines and grids come last, and refuse what nothing matches. */
export function readPlain(text: string, options: ReadOptions): Iterable<Entry> {
  for (const layout of LAYOUTS) {
    const entries = layout(text, options)
    if (entries) return entries
  }
  return readBoards(text, options)
}
