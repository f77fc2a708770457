import { plural } from '@shared/base/words'
import { renumbered } from '@shared/board/regions'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import { sizeWithin, Unreadable } from './code'

/** The size, the stars and a letter for each cell. Notes on the puzzle may follow another dot. */
export const SBN_LINE = /^(\d+)x(\d+)\.([a-z]{16,})(?:\.\S*)?$/i

export function readSbn(line: string): Queens {
  const [, rows, stars, letters = ''] = SBN_LINE.exec(line) ?? []
  const size = sizeWithin(Number(rows), 'Star Battle', { min: 4, max: MAX_QUEENS_SIZE })
  if (letters.length !== size * size) {
    const board = `a ${size}×${size} board has ${size * size}`
    throw new Unreadable(`this has ${plural(letters.length, 'cell')}, and ${board}`)
  }
  return { kind: 'queens', size, stars: Number(stars), regions: renumbered([...letters]) }
}
