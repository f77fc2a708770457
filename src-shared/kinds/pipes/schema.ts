import * as v from 'valibot'
import { cellBeyond, SIDES, type Grid, type Side } from '@shared/base/grid'
import {
  cellsFault,
  commonFields,
  consistent,
  lengthFault,
  MISSING,
  numbers,
  wholeNumber,
} from '@shared/board/fields'

export const PIPES_SIZES = { min: 2, max: 150 }

export const STRAIGHT = 'I'
export const BEND = 'L'
export const GAP = '.'

const length = wholeNumber(PIPES_SIZES.min, PIPES_SIZES.max)

const endSchema = v.looseObject(
  { cell: wholeNumber(0), side: v.picklist(SIDES, 'must be N, E, S or W') },
  MISSING,
)

/** Where water enters or leaves: a side of a cell, on the board's border. */
export type End = v.InferOutput<typeof endSchema>

const endFault = (key: string, { cell, side }: End, grid: Grid) =>
  cellsFault(key, [cell], grid.width * grid.height) ||
  (cellBeyond(grid, cell, side) !== null &&
    `"${key}" must be on the border, and side ${side} of cell ${cell} is not`)

function tilesFault(tiles: string) {
  const at = tiles.search(/[^IL.]/)
  return at >= 0 && `"tiles" has ${JSON.stringify(tiles[at])} at position ${at}; use I, L or a dot`
}

const turnDigits = v.pipe(
  v.string(),
  v.regex(/^\d*$/),
  v.transform((digits) => [...digits].map(Number)),
)

export const pipesSchema = v.pipe(
  v.looseObject(
    {
      kind: v.literal('pipes'),
      ...commonFields,
      width: length,
      height: length,
      tiles: v.string('must be text'),
      source: endSchema,
      drain: endSchema,
      /** Clockwise quarter turns for each tile, from a straight upright and a bend like an L. */
      turns: v.optional(v.union([numbers, turnDigits], 'must be a list of quarter turns')),
    },
    MISSING,
  ),
  consistent((puzzle) => [
    lengthFault('tiles', puzzle.tiles, puzzle.width * puzzle.height),
    lengthFault('turns', puzzle.turns, puzzle.width * puzzle.height),
    tilesFault(puzzle.tiles),
    endFault('source', puzzle.source, puzzle),
    endFault('drain', puzzle.drain, puzzle),
    cellsFault('locked', puzzle.locked, puzzle.width * puzzle.height),
    cellsFault('pinned', puzzle.pinned, puzzle.width * puzzle.height),
  ]),
)

export type Pipes = v.InferOutput<typeof pipesSchema>

export const SIDE_NAMES: Record<Side, string> = { N: 'top', E: 'right', S: 'bottom', W: 'left' }
export const TILE_NAMES: Record<string, string> = {
  [STRAIGHT]: 'straight',
  [BEND]: 'bend',
  [GAP]: 'gap',
}
