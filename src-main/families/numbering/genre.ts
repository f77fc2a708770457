import type { Grid } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import type { Cells } from '@shared/board/values'
import type { NumberBoard, Spacing } from '@shared/families/numbering/board'
import type { Puzzle } from '@shared/kinds'

export type Numbered = Puzzle & NumberBoard

/** What tells one kind of the family from another. */
export interface NumberingGenre {
  areTooClose: Spacing
  /** The same rule for the engines: sets of cells in which a digit comes once at most. */
  groups(grid: Grid, digit: number): Cells[]
  /** "equal digits do not touch". */
  reason: string
  /** What a cell does that is too close to some others: "touches". */
  verb: string
  /** The step that strikes a digit from a cell that is too close to all its places in a region. */
  pointing: { technique: string; text: string }
  /** The number of cells to aim at for a new region, and how readily a smaller one is taken. */
  regionSize(largest: number, random: Random): number
  takesSmall: number
}
