import type { Component } from 'svelte'
import type { Filling, Finding } from '@shared/kinds/kind'
import type { AmbiguityLook } from '../coauthor/ambiguity'
import type { Kit, Tool } from '../tools/tool'

export type Icon = Component<{ size?: number }>

export interface PaletteProps<P> {
  puzzle: P
  toolId: string
  /** Where the cursor is. */
  cell: number
  /** Acts as if the key were pressed on the board. */
  onkey(key: string): void
}

/** How one kind of puzzle is edited. */
export interface KindEditor<P> {
  tools: (Tool<P> & { icon: Icon })[]
  /** Handles a key pressed on the board, or returns null to pass it on. */
  type(puzzle: P, key: string, cell: number, kit: Kit, toolId: string): P | null
  /** Keys and what they do, for the help. */
  keys: [keys: string, effect: string][]
  /** What the setter sees on the board that a player would not. */
  workings?(puzzle: P): Filling | undefined
  /** Givens that break a rule, to be marked on the board. */
  clashes?(puzzle: P): Finding[]
  ambiguity: AmbiguityLook
  /** Whether a board with no problems still has blanks for the co-author to fill. */
  hasRoom?(puzzle: P): boolean
  /** Whether givens are the main clues, so that it is worth marking the redundant ones. */
  hasGivenClues?: boolean
  /** Sits under the board. */
  Palette: Component<PaletteProps<P>>
}
