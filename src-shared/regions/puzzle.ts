import { neighbourTable, piecesOf, type Grid } from '@shared/base/grid'
import type { Details } from '@shared/board/fields'
import { unpaintedCells } from '@shared/board/regions'
import type { Solution, Values } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import { shadedCells, shadedValues } from '@shared/families/shading/board'
import { GENRES, type GenreName } from '@shared/genres'
import type { NamedRules } from '@shared/genres/genre'
import { isPiece } from '@shared/rules/words'

export const REGION_SIZES = { min: 4, max: 64 }

interface Drawn extends Grid, Details {
  regions: (number | null)[]
  holes?: number[]
  clues?: (number | null)[]
  rowClues?: (number | null)[]
  columnClues?: (number | null)[]
  /** With shading, the cells that are shaded. With numbers, a digit or 0 for each cell. */
  givens?: number[]
  blocked?: number[]
  constraints?: Constraint[]
  [unknownKey: string]: unknown
}

export interface NamedPuzzle<Name extends GenreName = GenreName> extends Drawn {
  kind: Name
}

export interface CustomPuzzle extends Drawn, NamedRules {
  kind: 'custom'
}

export type RegionPuzzle = NamedPuzzle | CustomPuzzle

export const ruleSetOf = (puzzle: RegionPuzzle): NamedRules =>
  puzzle.kind === 'custom' ? puzzle : GENRES[puzzle.kind]

export const hasNumbers = (puzzle: RegionPuzzle): boolean => ruleSetOf(puzzle).fill === 'numbers'

/** Whether its shaded cells are drawn as stars or crowns. */
export const hasPieces = (puzzle: RegionPuzzle): boolean =>
  !hasNumbers(puzzle) && isPiece(ruleSetOf(puzzle).mark)

/** One that the board surrounds, and which could be taken for a region. */
export const hasInnerHole = (puzzle: RegionPuzzle): boolean =>
  piecesOf(puzzle, puzzle.holes ?? []).some((hole) =>
    hole.every((cell) => neighbourTable(puzzle)[cell].length === 4),
  )

export function unpaintedOn({ regions, holes }: RegionPuzzle): number[] {
  const isHole = new Set(holes)
  return unpaintedCells(regions).filter((cell) => !isHole.has(cell))
}

export const valuesOf = (puzzle: RegionPuzzle, solution: Solution): number[] =>
  hasNumbers(puzzle) ? solution : shadedValues(puzzle, solution)

export const solutionOf = (puzzle: RegionPuzzle, values: Values): Solution =>
  hasNumbers(puzzle) ? [...values] : shadedCells(values)
