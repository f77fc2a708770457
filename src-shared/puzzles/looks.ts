import * as v from 'valibot'
import { listed } from '@shared/base/words'
import { TONE_NAMES } from '@shared/draw/tones'
import { STYLE_NAMES } from '@shared/board/styles'

/** Generate's styles, and those that belong to a motif. */
export const GROUND_NAMES = [...STYLE_NAMES, 'frames', 'rays', 'horizon'] as const

export type GroundName = (typeof GROUND_NAMES)[number]

const oneOf = <T extends string>(names: readonly T[]) =>
  v.optional(v.picklist(names, `must be ${listed(names, 'or')}`))

export const LOOK_FIELDS = { style: oneOf(GROUND_NAMES), palette: oneOf(TONE_NAMES) }

/** How the regions round a drawing or a picture are laid out and coloured. */
export type Look = v.InferOutput<v.ObjectSchema<typeof LOOK_FIELDS, undefined>>
