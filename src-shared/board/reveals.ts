import * as v from 'valibot'
import { memoizeWeakly } from '@shared/base/lists'
import { isHexColour, type Designed } from './design'

const colour = v.custom<string>(isHexColour)

const revealsSchema = v.object({
  /** One for each cell. */
  colours: v.array(v.nullable(colour)),
  /** Where the shading is the picture's shape, a cell's colour would give it away, so all take this. */
  shading: v.optional(colour),
})

export type Reveals = v.InferOutput<typeof revealsSchema>

const checked = memoizeWeakly((value: object) => {
  const { success, output } = v.safeParse(revealsSchema, value)
  return success ? output : undefined
})

/** The picture that appears as the puzzle is solved, if there is one. */
export function revealsOf({ reveals, regions }: Designed): Reveals | undefined {
  const found = typeof reveals === 'object' && reveals !== null ? checked(reveals) : undefined
  return Array.isArray(regions) && found?.colours.length !== regions.length ? undefined : found
}
