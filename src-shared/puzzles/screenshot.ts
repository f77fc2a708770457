import * as v from 'valibot'
import { listed, spelled } from '@shared/base/words'
import type { Regions } from '@shared/board/regions'
import type { Puzzle } from '@shared/kinds'
import { MAX_FILE_BYTES } from './pack'
import type { Verdict } from './verdict'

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
  /** Whether the picture's edge passes through the grid, or the grid goes on past what was read. */
  isCutOff: boolean
  /** Whether lines run between the cells, and not only changes of colour. */
  isRuled: boolean
}

export interface StarChoice {
  stars: number
  /** What was proved with one star, two and three, as far as they were tried. */
  verdicts: Verdict[]
}

export type PictureReading = BoardReading & StarChoice

/** A picture whose reading waits to be checked. */
export interface Screenshot {
  name: string
  bytes: Uint8Array
  reading: PictureReading
}

export const cutOffWarning = ({ size }: BoardReading): string =>
  `the board may be cut off; check that it is ${size}×${size}`

const OUTCOMES: Record<Verdict, string> = {
  unique: 'exactly one solution',
  multiple: 'several solutions',
  none: 'no solution',
  unknown: 'no verdict in the time allowed',
}

/** Says which number of stars was chosen and why, if more than one was tried. */
export function starChoiceNote({ stars, verdicts }: StarChoice): string | undefined {
  if (verdicts.length < 2) return undefined
  const outcomes = verdicts.map((verdict, i) => `${OUTCOMES[verdict]} with ${spelled(i + 1)}`)
  return `chose ${spelled(stars)} ${stars > 1 ? 'stars' : 'star'}: the board has ${listed(outcomes)}`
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
