import * as v from 'valibot'
import type { Grid } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import { isHexColour } from '@shared/board/design'
import { wholeNumber } from '@shared/board/fields'
import { KIND_NAMES, RULES, rulesOf, type Puzzle } from '@shared/kinds'
import { artworkSchema, type Artwork } from '@shared/stamps/artwork'
import { REQUEST_FIELDS, unusualOptions, withOptionsRead, type GenerateRequest } from './generation'
import { GROUND_NAMES, LOOK_FIELDS, type Look } from './looks'
import { blankOf, blankPuzzle } from './puzzle'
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

/** The kinds whose regions may have any shape and colour. */
export const PICTURE_KINDS = KIND_NAMES.filter((kind) => RULES[kind].pictureSide)

export const PICTURE_BOARDS = { min: 5, max: 20 }

export const PICTURE_USES = ['regions', 'answer'] as const

export interface PictureOptions extends Look {
  /** Colours to leave out, as `#rrggbb`. Each stands for the picture's nearest. */
  drop?: string[]
  /** Whether the picture is the regions, as is usual, or the shading of the answer. */
  pictureAs?: (typeof PICTURE_USES)[number]
}

export interface PictureRequest extends Omit<GenerateRequest, 'size' | 'style'>, PictureOptions {
  picture: Artwork
  /** With none, the size that suits the picture. */
  size?: number
}

export const PICTURE_FIELDS = {
  ...REQUEST_FIELDS,
  ...LOOK_FIELDS,
  size: v.optional(wholeNumber(0)),
  drop: v.optional(
    v.array(v.custom<string>(isHexColour, 'must be a colour such as #1a2b3c'), 'must be a list'),
  ),
  pictureAs: v.optional(v.picklist(PICTURE_USES, 'must be regions or answer')),
}

export const pictureRequestSchema: v.GenericSchema<unknown, PictureRequest> = v.looseObject({
  ...PICTURE_FIELDS,
  picture: artworkSchema,
})

export interface FittedPicture {
  /** Proved unique. */
  puzzle: Puzzle
  /** The same for duplicates. */
  keys: string[]
  /** From 0 to 1. */
  likeness: number
  /** Why it is not a good likeness, if it is not. */
  fault?: string
  note?: string
  /** Present if it is the answer that shows the picture. */
  answer?: number[]
}

export interface PictureSearch {
  /** The best first. */
  found: FittedPicture[]
  /** The share that is spent of the work allowed. */
  searched: number
}

/** What must be said of a board that is made of a picture. */
export const caveatOf = ({ fault, note }: FittedPicture): string | undefined =>
  fault ? `No good likeness was found: ${fault}` : note

/** What a picture's request asks of the puzzle itself. Throws if an option does not belong. */
export function requestAt(request: PictureRequest, size: number): GenerateRequest {
  const { picture, style, palette, drop, pictureAs, ...rest } = request
  return withOptionsRead({ ...rest, size })
}

export const blankFor = (
  { kind, rules }: Pick<PictureRequest, 'kind' | 'rules'>,
  grid?: Grid,
): Puzzle => (rules ? blankOf(rules, grid) : blankPuzzle(kind, grid))

/** Throws if no picture can be made in this way. */
export function withPictureOptionsRead(request: PictureRequest): PictureRequest {
  const { kind, size, height = size, holes, pictureAs, style = 'organic' } = request
  if (!GROUND_NAMES.includes(style))
    throw new Error(`"style" for a picture must be ${listed(GROUND_NAMES, 'or')}, not ${style}`)
  const { label, pictureSide } = RULES[kind]
  if (!pictureSide)
    throw new Error(`A picture can become Queens or a region genre, but not ${label}`)
  if (height !== undefined && size === undefined) throw new Error('"height" needs "size" too')
  const { min, max } = PICTURE_BOARDS
  if ([size, height].some((side) => side !== undefined && (side < min || side > max)))
    throw new Error(`A picture is made from ${min}×${min} to ${max}×${max}`)
  const asked = requestAt(request, size ?? min)
  const others = [
    ...unusualOptions(asked, ['oneCellRegions', 'maxRegion']).map(({ label }) => `“${label}”`),
    ...(holes ? ['holes'] : []),
    ...(asked.maxRegion ? ['a largest region'] : []),
  ]
  if (others.length > 0)
    throw new Error(`A picture cannot be combined with ${listed(others, 'or')}`)
  const blank = blankFor({ ...request, rules: asked.rules })
  if (pictureAs === 'answer' && !rulesOf(blank).shadesAnswer?.(blank))
    throw new Error(
      `${asked.rules?.name || label} has no shading, so its answer cannot be a picture`,
    )
  return { ...request, ...(asked.rules && { rules: asked.rules }) }
}
