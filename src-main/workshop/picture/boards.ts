import type { Grid } from '@shared/base/grid'
import { ascending, cheapest, groupBy } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { withDesign } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import { shaded } from '@shared/draw/shades'
import { shadedCells } from '@shared/families/shading/board'
import type { Puzzle } from '@shared/kinds'
import { blankFor, requestAt, type PictureRequest } from '@shared/puzzles/picture'
import { solutionsOf } from '@main/engines/solutions'
import { regionsOf } from '@main/families/regions/painting'
import { zonesShown } from '@main/families/regions/zones'
import type { RepairContext } from '@main/interfaces/repairer'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { withDemandsRead } from '../demands/reading'
import { isAsAsked } from '../generate/generate'
import { lopsidedCells, type Framing } from './framing'
import { GROUND } from './inking'
import { likenessOf, type Likeness } from './likeness'
import { WORK } from './limits'
import { paintingOf } from './painting'
import { twoToned } from './two-tone'

export interface Board {
  puzzle: Puzzle
  likeness: Likeness
  answer?: number[]
  note?: string
  /** How far it has walls, or a shading, that the picture does not. */
  clutter: number
}

const CLUTTER = 0.3
/** A region of one cell is as much of a blemish as this many walls. */
const LONE_CELL = 8
/** What a cell costs that is unlike its image in a symmetric picture. */
const LOPSIDED = 0.01

/** One try at a unique board whose regions follow some zones. */
function made(request: PictureRequest, grid: Grid, context: RepairContext): Puzzle | null {
  const sized = { ...requestAt(request, grid.width), height: grid.height }
  const asked = withDemandsRead(sized, request.kind)
  context.budget.spend(grid.width * grid.height)
  const puzzle = kindOf(request).repairer.complete(
    blankFor(request, grid),
    context,
    asked.difficulty,
  )
  return puzzle && isAsAsked(puzzle, asked, context.budget) ? puzzle : null
}

/** The shading is the picture's shape if the rules allow. If not, it is a window on the picture's colours. */
function asAnswer(request: PictureRequest, framing: Framing, context: RepairContext): Board | null {
  const { random, budget } = context
  const shape = twoToned(framing)
  const zones = { of: shape, grounds: 0 }
  const pinned = shadedCells(shape)
  const shaped = budget.attempt({ work: WORK.shaping }, (share) =>
    made(request, framing.grid, { ...context, zones, pinned, budget: share }),
  )
  const puzzle = shaped ?? made(request, framing.grid, context)
  if (!puzzle) return null
  const painting = paintingOf(request, framing, random)
  const colours = painting.zones.of.map((zone) => painting.colours[zone])
  const byColour = groupBy(pinned, (cell) => colours[cell])
  const [commonest] = cheapest(byColour, ([, cells]) => -cells.length) ?? []
  return {
    puzzle: withDesign(puzzle, 'reveals', { colours, ...(shaped && { shading: commonest }) }),
    likeness: framing.likeness,
    clutter: +!shaped,
    answer: [...solutionsOf(encodingOf(puzzle), 1, budget)[0]],
    ...(!shaped && {
      note: 'These rules do not let the shading take the picture’s shape, so it shows only in colour',
    }),
  }
}

function asRegions(
  request: PictureRequest,
  framing: Framing,
  context: RepairContext,
): Board | null {
  const { grid } = framing
  const { zones, colours, inks } = paintingOf(request, framing, context.random)
  const puzzle = made(request, grid, { ...context, zones })
  if (!puzzle) return null
  const regions = regionsOf(puzzle)
  const shown = zonesShown(grid, zones, regions)
  const inkAt = regions.map((region) => inks[shown.get(region ?? 0) ?? 0])
  const wanted = new Map([...shown].map(([region, zone]) => [region, colours[zone]]))
  const kept = ascending(shown.keys()).filter((region) => inks[shown.get(region) ?? 0] !== GROUND)
  const isFalseWall = (cell: number, next: number) =>
    inkAt[cell] !== GROUND && inkAt[cell] === inkAt[next] && regions[cell] !== regions[next]
  const lone = [...regionCells(regions).values()].filter(({ length }) => length === 1)
  if (request.oneCellRegions === false && lone.length > 0) return null
  const lopsided = lopsidedCells(framing, inkAt).length / 2
  const { score, lost } = likenessOf(framing, inkAt)
  const walls = inkAt.filter(
    (_, cell) => isFalseWall(cell, cell + 1) || isFalseWall(cell, cell + grid.width),
  )
  return {
    puzzle: withDesign(
      withDesign(puzzle, 'kept', kept),
      'colours',
      shaded({ grid, regions }, wanted),
    ),
    likeness: { score: Math.max(0, score - LOPSIDED * lopsided), lost },
    ...(lopsided > 0 && { note: 'To obey the rules, it is not quite as symmetric as the picture' }),
    clutter: (walls.length + LONE_CELL * lone.length) / inkAt.length,
  }
}

/** The best board that turns up for a framing, if any does within the work allowed. */
export function bestBoardFor(
  request: PictureRequest,
  framing: Framing,
  random: Random,
  work: number,
  budget: Budget,
): Board | undefined {
  const attempt = request.pictureAs === 'answer' ? asAnswer : asRegions
  const boards: Board[] = []
  budget.attempt({ work }, (share) => {
    const isFaithful = ({ likeness }: Board) => likeness.score >= framing.likeness.score
    while (boards.length === 0 || share.spent < (boards.some(isFaithful) ? 1 : 2) * WORK.choosing) {
      const board = attempt(request, framing, { locked: new Set(), random, budget: share })
      if (board) boards.push(board)
    }
  })
  return cheapest(boards, ({ likeness, clutter }) => CLUTTER * clutter - likeness.score)
}
