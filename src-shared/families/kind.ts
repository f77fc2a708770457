import type * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import type { Grid } from '@shared/base/grid'
import type { BoardKey } from '@shared/board/fields'
import type { KeyRole } from '@shared/board/key-role'
import type { Cells, Clash, Filling, Finding, Solution, Values } from '@shared/board/values'
import type { LineLook } from '@shared/constraints/constraint'
import type { Paint } from '@shared/draw/region-colours'
import type { NotePlace, Scene } from '@shared/draw/scene'
import type { KindPlay } from '@shared/input/play'

/** How a kind is published. */
export interface PrintManner<P> {
  /** The side of the smallest cell that can still be read, in points. */
  smallestCell: number
  /** Room for what is drawn outside the frame, in points. */
  overhang?: number
  /** What a book calls the kind, if its own name is said to be a trademark. */
  genericName?: string
  /** A few words each, for what a solver cannot tell from the picture. */
  notes?(puzzle: P, monochrome: boolean): string[]
  /** Whether its regions are left white in a colour book. */
  isUntinted?(puzzle: P): boolean
  /** The same puzzle, shown so that it does not give its solution away. */
  concealed?(puzzle: P, solution: Solution): P
}

/** A tiny puzzle that shows a newcomer how the rules work. */
export interface Example<P> {
  puzzle: P
  /** Its only one. */
  solution: Solution
  /** How a solver gets started, in a sentence or two that name no colour. */
  text: string
}

export type Examples<P> = [Example<P>, ...Example<P>[]]

export type OptionValue = string | number | boolean

/** Something that a generator can be asked. Its flag, its help and its field follow from this. */
export interface GeneratorOption<T extends OptionValue = OptionValue> {
  label: string
  /** The first is the default. */
  choices: readonly T[]
  /** For an option that takes more than its choices: what it takes, and how that is read. */
  open?: { advice: string; parse(text: string): T | undefined }
  /** For an option that lists any of some names, with commas between: the label of each. */
  parts?: Record<string, string>
  /** For a switch whose absence leaves it to the generator: what turning it off does. */
  whenOff?: string
}

export type GeneratorOptions = Record<string, GeneratorOption>

/** Everything about a kind of puzzle that needs no solver. Puzzles are immutable. */
export interface KindRules<P, Options = GeneratorOptions> {
  label: string
  /** Its rules in a line. */
  summary: string
  /** For a kind whose puzzles bring their own rules: the manifest that suits one. */
  forPuzzle?(puzzle: P): KindRules<P, Options>
  schema: v.GenericSchema<unknown, P>
  /** Every key of the schema must be here, so that a new one cannot be overlooked. */
  keys: Record<BoardKey<P>, KeyRole<P>>
  /** The first version of the pack format that could hold it, if that is not 1. */
  formatVersion?(puzzle: P): number
  generator: { sizes: number[]; options: Options }
  play: KindPlay<P>
  /** The side lengths that the editor offers. */
  sizes: { min: number; max: number; usual: number; square: boolean }
  blank(grid: Grid): P
  /** For a kind that is drawn with regions alone, which lets a plain grid be read as it. */
  ofRegions?(grid: Grid, regions: (number | null)[]): P
  /** The same size, options and title, with nothing drawn. */
  cleared(puzzle: P): P
  grid(puzzle: P): Grid
  /** The cells of the grid that are no part of the board. */
  holes?(puzzle: P): Cells
  /** "Queens" or "Star Battle", say. */
  variant(puzzle: P): string
  /** Tells apart puzzles that go by one name, and yet have little in common. */
  genre?(puzzle: P): string
  /** This puzzle's rules, for a player, with its own numbers. */
  instructions(puzzle: P, lines?: LineLook): string
  /** The first serves every variant that has none of its own. */
  examples: Examples<P>
  /** For a kind in which a puzzle's rules may be those of no example. */
  exampleFor?(puzzle: P): Example<P> | undefined

  /** What keeps a draft from being published. */
  problems(puzzle: P): Finding[]
  warnings(puzzle: P): Finding[]
  /** The rules that a part-filled board already breaks. With `at`, those at that cell are enough. */
  clashes(puzzle: P, values: Values, at?: number): Clash[]
  /** The same where some cells are crossed out too, for rules that empty cells can break. */
  crossedClashes?(puzzle: P, values: Values, crossed: Cells): Clash[]
  /** The rules that it would break too if it were left as it is. With none of either, it is solved. */
  unmet(puzzle: P, values: Values): Clash[]
  values(puzzle: P, solution: Solution): number[]

  remap(puzzle: P, map: CellMap): P
  /** Whether its rules tell up from down, so that it is another puzzle when turned. */
  isUpright?(puzzle: P): boolean

  /** For a kind whose regions can follow a picture: the longest side that is chosen for one. */
  pictureSide?: number
  /** Whether the answer is shaded cells, which can show a picture. */
  shadesAnswer?(puzzle: P): boolean
  /** The regions that are drawn in colour, if the board has any. */
  paint?(puzzle: P): Paint | undefined
  /** The room that `draw` needs on every side of the frame, in cells. */
  border?(puzzle: P): number
  draw(scene: Scene, puzzle: P, filling?: Filling): void
  /** Where `draw` puts a candidate, in a kind that shows each as a small figure. */
  notePlace?(puzzle: P, value: number): NotePlace
  print: PrintManner<P>
  text(puzzle: P, solution?: Solution): string
  /** What a screen reader says is in a cell. */
  describeCell(puzzle: P, cell: number): string
}
