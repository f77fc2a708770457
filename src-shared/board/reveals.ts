import { memoizeWeakly } from '@shared/base/lists'
import { isHexColour, type Designed } from './design'

/** A colour for each cell, or null. */
export type Reveals = readonly (string | null)[]

const checked = memoizeWeakly((list: unknown[]) =>
  list.every((colour) => colour === null || isHexColour(colour)) ? (list as Reveals) : undefined,
)

/** The picture that appears as cells are shaded, if there is one. */
export const revealsOf = ({ reveals }: Designed): Reveals | undefined =>
  Array.isArray(reveals) ? checked(reveals) : undefined
