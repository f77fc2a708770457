import type { Entry, ReadOptions } from '../format'
import { readBoards } from './boards'
import { readCageList } from './cage-list'
import { readLevels } from './level'
import { readRegionGrids } from './region-grids'

/**
 * Text with no mark of a format. Each layout accounts for the whole text, or gives nothing. Lines
 * and grids come last, and refuse what nothing matches.
 */
export const readPlain = (text: string, options: ReadOptions): Iterable<Entry> =>
  readRegionGrids(text, options) ??
  readCageList(text, options) ??
  readLevels(text, options) ??
  readBoards(text, options)
