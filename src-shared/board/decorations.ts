import * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import type { Grid } from '@shared/base/grid'
import { ascending, memoizeWeakly } from '@shared/base/lists'
import { isHexColour } from './design'
import { numbers } from './fields'

/* Drawings that change no verdict. A stored value of another shape is kept, and counts as none. */

export const SHAPE_TYPES = ['circle', 'square', 'diamond'] as const

export const DECORATION_TYPES = ['line', ...SHAPE_TYPES, 'shade', 'text'] as const

export const LONGEST_LABEL = 12

const decorationSchema = v.looseObject({
  type: v.picklist(DECORATION_TYPES),
  /** A line runs through these, and each is shaded. A shape or a text is in the middle of them all. */
  cells: v.pipe(numbers, v.minLength(1)),
  colour: v.optional(v.custom<string>(isHexColour)),
  text: v.optional(v.string()),
})

export type Decoration = v.InferOutput<typeof decorationSchema>

export interface Decorated {
  decorations?: unknown
  kind?: string
}

const NONE: readonly Decoration[] = []

const checked = memoizeWeakly((list: unknown[]) =>
  v.is(v.array(decorationSchema), list) ? list : NONE,
)

export const decorationsOf = ({ decorations }: Decorated): readonly Decoration[] =>
  Array.isArray(decorations) ? checked(decorations) : NONE

export const decorationsOn = (puzzle: Decorated, { width, height }: Grid): readonly Decoration[] =>
  decorationsOf(puzzle).filter(({ cells }) => cells.every((cell) => cell < width * height))

/** Without any key that rides along. */
export const shownDecorations = (decorations: unknown): Decoration[] | undefined =>
  decorationsOf({ decorations }).length > 0
    ? v.parse(v.array(v.object(decorationSchema.entries)), decorations)
    : undefined

/** Shading keeps the cells that are left. Anything else goes if it loses one. */
export const moveDecorations = (
  map: Pick<CellMap, 'cell'>,
  decorations: readonly Decoration[],
): Decoration[] =>
  decorations.flatMap((each) => {
    const cells = each.cells.flatMap((cell) => map.cell(cell) ?? [])
    const isKept = each.type === 'shade' ? cells.length > 0 : cells.length === each.cells.length
    return isKept ? { ...each, cells } : []
  })

/** Equal for two ways of listing the same drawings. */
export const decorationsKey = (decorations: readonly Decoration[]): string =>
  String(
    decorations
      .flatMap(({ type, cells, colour = '', text = '' }) =>
        (type === 'shade' ? cells : [type === 'line' ? cells : ascending(cells)]).map(
          (place) => `${type} ${place} ${colour} ${text}`,
        ),
      )
      .sort(),
  )
