import {
  blockAt,
  cellName,
  columnOf,
  neighbourTable,
  piecesOf,
  rowOf,
  type Grid,
} from '@shared/base/grid'
import { capitalized } from '@shared/base/words'
import { regionUnits, type Unit } from '@shared/board/units'
import type { Cells, Clash, Values } from '@shared/board/values'
import type { KindRules } from '@shared/families/kind'
import type { RegionBoard } from '@shared/families/regions/genre'
import { SHADED, shadedCells, shortUnits } from '@shared/families/shading/board'
import { shadingGenre } from '@shared/families/shading/genre'

export type Lits = RegionBoard<'lits'>

export const TETROMINO = 4

/** The name of the shape that four joined cells make. O is the square. */
function letterOf(grid: Grid, cells: Cells): string {
  const spans = [rowOf, columnOf].map((of) => new Set(cells.map((cell) => of(grid, cell))).size)
  const most = (lineOf: typeof rowOf) =>
    Math.max(...cells.map((a) => cells.filter((b) => lineOf(grid, a) === lineOf(grid, b)).length))
  const touches = (cell: number) =>
    neighbourTable(grid)[cell].filter((next) => cells.includes(next))
  if (spans.includes(1)) return 'I'
  if (!spans.includes(3)) return 'O'
  if (cells.some((cell) => touches(cell).length === 3)) return 'T'
  return Math.max(most(rowOf), most(columnOf)) === 3 ? 'L' : 'S'
}

const shadedIn = ({ cells }: Unit, values: Values) =>
  cells.filter((cell) => values[cell] === SHADED)

function regionClashes(puzzle: Lits, values: Values): Clash[] {
  const pieces: { cells: Cells; letter: string }[] = []
  return regionUnits(puzzle).flatMap((region): Clash[] => {
    const cells = shadedIn(region, values)
    const fault = (text: string) => [
      { text: `${capitalized(region.name)} ${text}`, cells, unit: region.cells },
    ]
    if (cells.length < TETROMINO) return []
    if (cells.length > TETROMINO) return fault(`has ${cells.length} shaded cells`)
    if (piecesOf(puzzle, cells).length > 1)
      return fault('has four shaded cells that are not joined')
    const letter = letterOf(puzzle, cells)
    const beside = cells.flatMap((cell) => neighbourTable(puzzle)[cell])
    const twins = pieces.filter(
      (each) => each.letter === letter && each.cells.some((cell) => beside.includes(cell)),
    )
    pieces.push({ cells, letter })
    return twins.map((twin) => ({
      text: `Two ${letter} shapes touch`,
      cells: [...twin.cells, ...cells],
    }))
  })
}

const squareClashes = (grid: Grid, values: Values): Clash[] =>
  shadedCells(values).flatMap((cell) => {
    const cells = blockAt(grid, cell)
    const isSquare = cells?.every((each) => values[each] === SHADED)
    return cells && isSquare
      ? { text: `The 2×2 block at ${cellName(grid, cell)} is all shaded`, cells }
      : []
  })

/** Blames all but the largest piece. */
function cutOff(grid: Grid, values: Values): Clash[] {
  const [, ...rest] = piecesOf(grid, shadedCells(values)).sort((a, b) => b.length - a.length)
  return rest.length > 0
    ? [{ text: 'The shaded cells are not all joined', cells: rest.flat() }]
    : []
}

export const litsRules: KindRules<Lits, Record<never, never>> = {
  ...shadingGenre('lits', 'LITS', {}),

  instructions: () =>
    'Shade four joined cells in every region, as an L, I, T or S. All the shading is joined, and no 2×2 block is all shaded. Two shapes that share a side differ, even when turned or flipped.',
  examples: [
    {
      puzzle: {
        kind: 'lits',
        width: 4,
        height: 4,
        regions: [0, 0, 0, 1, 2, 0, 2, 1, 2, 0, 2, 1, 2, 2, 2, 1],
      },
      solution: [0, 1, 2, 3, 5, 7, 8, 11, 12, 13, 14, 15],
      text: 'The region on the right has four cells, so it is shaded whole, as an I. The other two shapes must join up with it, and fill no 2×2 block.',
    },
  ],

  clashes: (puzzle, values) => [...regionClashes(puzzle, values), ...squareClashes(puzzle, values)],

  unmet: (puzzle, values) => [
    ...shortUnits(regionUnits(puzzle), values, TETROMINO),
    ...cutOff(puzzle, values),
  ],
}
