import * as v from 'valibot'
import type { Puzzle } from './kinds'
import { MAX_FILE_BYTES } from './pack'
import type { Regions } from './regions'

export const TOO_LARGE = `it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`

export const pictureBytes = v.pipe(
  v.instance(Uint8Array, 'must be bytes'),
  v.check(({ length }) => length <= MAX_FILE_BYTES, TOO_LARGE),
)

export interface Rectangle {
  left: number
  top: number
  width: number
  height: number
}

/** A Queens board as it was made out from a picture. */
export interface BoardReading {
  /** Where the grid is, in the picture's pixels. */
  rectangle: Rectangle
  size: number
  /** Numbered by first appearance. */
  regions: number[]
  /** Each region's colour in the picture. */
  colours: string[]
  /** The cells that may be in the wrong region. */
  doubtful: number[]
}

/** A picture whose reading waits to be checked. */
export interface Screenshot {
  name: string
  bytes: Uint8Array
  reading: BoardReading
}

export const puzzleOf = (
  { size, regions }: { size: number; regions: Regions },
  stars = 1,
): Puzzle => ({
  kind: 'queens',
  size,
  ...(stars > 1 && { stars }),
  regions: [...regions],
})
