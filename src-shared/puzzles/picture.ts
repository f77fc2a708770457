import * as v from 'valibot'
import { wholeNumber } from '@shared/board/fields'
import { NAMED_KINDS, RULES, type Puzzle } from '@shared/kinds'
import type { Artwork } from '@shared/stamps/artwork'
import { blankPuzzle } from './puzzle'
import type { PictureReading } from './screenshot'

/** A picture that is to become regions, and is not itself a board. */
export interface Drawing {
  name: string
  bytes: Uint8Array
  artwork: Artwork
  /** Why it was not read as a screenshot, if that was tried. */
  refusal?: string
  /** The board that could also be seen in it. */
  reading?: PictureReading
}

/** The kinds with regions, but for those whose regions hold digits and so are too small for a picture. */
export const PICTURE_KINDS = NAMED_KINDS.filter(
  (kind) => 'regions' in blankPuzzle(kind) && !RULES[kind].play.digits,
)

export const PICTURE_BOARDS = { min: 5, max: 20 }

const side = wholeNumber(1, PICTURE_BOARDS.max)

const motif = v.pipe(
  v.object({
    width: side,
    height: side,
    colours: v.array(v.nullable(v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)))),
  }),
  v.check(({ width, height, colours }) => colours.length === width * height),
)

export const pictureRequest = v.object({
  kind: v.picklist(PICTURE_KINDS),
  size: wholeNumber(PICTURE_BOARDS.min, PICTURE_BOARDS.max),
  /** A word, or a picture. */
  subject: v.union([v.pipe(v.string(), v.maxLength(100)), motif]),
  seed: v.number(),
})

export type PictureRequest = v.InferOutput<typeof pictureRequest>

export interface FittedPicture {
  /** The shapes, coloured and kept, with the rest unpainted. */
  draft: Puzzle
  /** A unique board round these shapes, if one was found. */
  finished?: Puzzle
  /** How many more regions there are than shapes, because large ones were cut. */
  cuts: number
  /** How many cells differ from the picture. */
  repainted: number
}
