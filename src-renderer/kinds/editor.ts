import type { Component } from 'svelte'
import type { Kit, Tool } from '../tools/tool'

export type Icon = Component<{ size?: number }>

/** How one kind of puzzle is edited. */
export interface KindEditor<P> {
  tools: (Tool<P> & { icon: Icon })[]
  /** Handles a key pressed on the board, or returns null to pass it on. */
  type(puzzle: P, key: string, cell: number, kit: Kit): P | null
  /** Keys and what they do, for the help. */
  keys: [keys: string, effect: string][]
  /** Sits under the board. */
  Palette: Component
}
