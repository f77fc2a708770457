import { Eraser, Hash } from '@lucide/svelte'
import type { Component } from 'svelte'
import type { Grid, Side } from '@shared/base/grid'
import type { Filling, Finding } from '@shared/board/values'
import type { DrawnConstraint } from '@shared/constraints'
import type { Cage, Operator } from '@shared/constraints/cage/cage'
import type { Tool, ToolState } from '@shared/input/tool'
import type { Verdict } from '@shared/puzzles/verdict'
import type { BoardDrawing } from '@shared/rules/board'
import type { AmbiguityLook } from '@renderer/ui/board/ambiguity'
import type { Overlay } from '@renderer/ui/board/overlays'
import type { Icon } from '@renderer/ui/widgets/icon'

export interface PaletteProps<P> {
  puzzle: P
  toolId: string
  /** Where the cursor is. */
  cell: number
  /** Acts as if the key were pressed on the board. */
  onkey(key: string): void
}

export interface EditorTool<P> extends Tool<P> {
  icon: Icon
  /** Whether its label stands under the icon, for a tool that a newcomer should find. */
  isNamed?: boolean
  /** Takes the place of the kind's palette while the tool is in hand. */
  Palette?: Component<PaletteProps<P>>
  /** Has the keys before the kind does. Null passes one on. */
  type?(puzzle: P, key: string, cell: number): P | null
  /** Has the arrow keys, as they move the cursor. */
  nudge?(puzzle: P, side: Side): P | null
  /** Shown while the tool is in hand. */
  overlay?(puzzle: P, toolState: ToolState, cursor: number): Overlay | undefined
  /** What it shows in the cells while it is in hand. */
  filling?(puzzle: P): Filling
  /** Takes back what a drag changed outside the puzzle. */
  abandon?(): void
}

/** How the region tools reach the regions of one kind of puzzle. */
export interface RegionLayer<P> {
  grid(puzzle: P): Grid
  read(puzzle: P): (number | null)[]
  write(puzzle: P, regions: (number | null)[]): P
}

/** How the cage tools reach the cages of one kind of puzzle. */
export interface CageLayer<P, C extends Cage> {
  read(puzzle: P): C[]
  write(puzzle: P, cages: C[]): P
  blank(puzzle: P): C
  /** A pasted cage, which may come from another kind. */
  adopt(cage: Cage & { op?: Operator }): C
}

/** What is given in each cell, with 0 for nothing. */
export interface GivenLayer<P> {
  /** Givens are pasted only into a layer of the same type. */
  type: string
  read(puzzle: P): readonly number[]
  /** Leaves out any value that the puzzle cannot hold. */
  write(puzzle: P, givens: number[]): P
}

/** What is drawn beside the regions and the givens. A list that is absent is blank. */
export type Clued = Pick<BoardDrawing, 'holes' | 'clues' | 'rowClues' | 'columnClues'>

export interface ClueLayer<P> {
  read(puzzle: P): Clued
  /** Leaves out any that the rules do not read. */
  write(puzzle: P, clued: Clued): P
}

export type Line = DrawnConstraint

export interface LineLayer<P> {
  read(puzzle: P): Line[]
  write(puzzle: P, lines: Line[]): P
}

/** Handles a key pressed on the board, or returns null to pass it on. */
export type Typist<P> = (puzzle: P, key: string, cell: number, toolState: ToolState) => P | null

export interface Choice {
  label: string
  toolId: string
  choose(): void
}

/** How one kind of puzzle is edited. */
export interface KindEditor<P> {
  tools: EditorTool<P>[]
  /** Present while the setter paints this board's regions. */
  regionLayer?(puzzle: P): RegionLayer<P> | undefined
  /** With the regions, these are what a selection carries and what symmetry repeats. */
  givenLayer?: GivenLayer<P>
  clueLayer?: ClueLayer<P>
  cageLayer?: CageLayer<P, Cage>
  lineLayer?: LineLayer<P>
  /** Handles a key pressed on the board, or returns null to pass it on. */
  type(puzzle: P, key: string, cell: number, toolState: ToolState, toolId: string): P | null
  /** What its palettes offer, for the list of commands. */
  choices?(puzzle: P, toolState: ToolState, edit: (puzzle: P) => void): Choice[]
  /** Keys and what they do, for the help. */
  keys: [keys: string, effect: string][]
  /** What the setter sees on the board that a player would not. */
  workings?(puzzle: P): Filling | undefined
  /** Givens that break a rule, to be marked on the board. */
  clashes?(puzzle: P): Finding[]
  ambiguity: AmbiguityLook
  /** Whether a board with no problems still has blanks for the co-author to fill. */
  hasRoom?(puzzle: P, verdict?: Verdict): boolean
  /** Whether givens are the main clues, so that it is worth marking the redundant ones. */
  hasGivenClues?: boolean
  /** Whether it has other clues that may be redundant. */
  hasClues?: boolean
  /** What the setter can tell the co-author about this kind. It sits in the Check tab. */
  AdviceOptions?: Component<{ puzzle: P }>
  /** Sits under the board. */
  Palette: Component<PaletteProps<P>>
}

/** A tool that only moves the cursor, so that digits can be typed. */
export const typingTool = <P>(
  id: string,
  label: string,
  key: string,
  hint: string,
): EditorTool<P> => ({
  id,
  label,
  key,
  hint,
  icon: Hash,
  types: true,
  start: () => (puzzle) => puzzle,
})

export const eraserTool = <P>(hint: string, start: Tool<P>['start']): EditorTool<P> => ({
  id: 'eraser',
  label: 'Eraser',
  key: 'E',
  hint,
  icon: Eraser,
  repeats: 'cells',
  start,
})
