import * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import { STEPS, type Grid } from '@shared/base/grid'
import { ascending, memoizeWeakly } from '@shared/base/lists'
import { isHexColour } from './design'
import { numbers } from './fields'

/* Drawings that change no verdict. A stored value of another shape is kept, and counts as none. */

/** Those that a setter can draw. */
export const DECORATION_TYPES = ['line', 'circle', 'square', 'diamond', 'shade', 'text'] as const

export const LONGEST_LABEL = 12
export const LONGEST_FIGURE_TEXT = 80

/** How far past the board a figure may go, in cells. */
export const MOST_OVERHANG = 2.5

const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most))
const [offset, length] = [within(-200, 200), v.optional(within(0, 200))]
const ink = v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}(?:[\da-f]{2})?$/i)))

/** A drawing of any shape, such as a link has. Lengths are in cells. */
const figureSchema = v.object({
  /** A path runs through these, and a text is at the first. */
  points: v.pipe(v.array(v.tuple([offset, offset])), v.minLength(1)),
  /** With one, it is a circle round one point, or a pill round two. */
  radius: length,
  colour: ink,
  width: length,
  fill: ink,
  /** The length of an arrow's head. */
  head: length,
  text: v.optional(v.string()),
  size: length,
  angle: v.optional(v.number()),
})

export type Figure = v.InferOutput<typeof figureSchema>
export type Point = Figure['points'][number]

const decorationSchema = v.looseObject({
  type: v.picklist([...DECORATION_TYPES, 'cage', 'figure']),
  /** A line runs through these, and each is shaded. A shape or a text is in the middle of them all. */
  cells: v.pipe(numbers, v.minLength(1)),
  colour: v.optional(v.custom<string>(isHexColour)),
  text: v.optional(v.string()),
  /** Its points count from the middle of the first cell. */
  figure: v.optional(figureSchema),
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

function turned(figure: Figure, side: CellMap['side']): Figure {
  const [[rightY, rightX], [downY, downX]] = [STEPS[side('E')], STEPS[side('S')]]
  return {
    ...figure,
    points: figure.points.map(([x, y]) => [
      x * rightX + y * downX || 0,
      x * rightY + y * downY || 0,
    ]),
  }
}

/** Shading keeps the cells that are left. Anything else goes if it loses one. */
export const moveDecorations = (
  map: Pick<CellMap, 'cell'> & Partial<CellMap>,
  decorations: readonly Decoration[],
): Decoration[] =>
  decorations.flatMap((each) => {
    const cells = each.cells.flatMap((cell) => map.cell(cell) ?? [])
    const isKept = each.type === 'shade' ? cells.length > 0 : cells.length === each.cells.length
    const figure = each.figure && map.side && { figure: turned(each.figure, map.side) }
    return isKept ? { ...each, cells, ...figure } : []
  })

/** Equal for two ways of listing the same drawings. */
export const decorationsKey = (decorations: readonly Decoration[]): string =>
  String(
    decorations
      .flatMap(({ type, cells, colour = '', text = '', figure }) =>
        (type === 'shade' ? cells : [type === 'line' ? cells : ascending(cells)]).map(
          (place) => `${type} ${place} ${colour} ${text}${figure ? JSON.stringify(figure) : ''}`,
        ),
      )
      .sort(),
  )
