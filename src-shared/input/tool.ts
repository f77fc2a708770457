/** What tools read and set outside the puzzle. */
export interface ToolState {
  /** The region that the brush paints. */
  region: number
  /** The type of constraint that is in hand. */
  constraintType?: string
  /** A rule of the setter's own that is yet to be drawn. */
  ownRule?: { name: string; pairs: number[][] }
  /** The constraint that was last drawn or clicked, by its type and cells. */
  chosen?: string
  /** What has been typed into one cell, while more may follow. */
  typed: { cell: number; text: string } | null
}

/** A press, in board terms. */
export interface Press {
  cell: number
  /** The secondary button, or a pen's eraser end. */
  secondary: boolean
  /** Whether Shift is held. */
  adds?: boolean
  /** Where a pointer is, in cells from the board's top left corner. */
  at?: { x: number; y: number }
}

/** Applied to the pressed cell and then to every cell that the drag enters, in order. */
export type Stroke<P> = (puzzle: P, cell: number) => P

export interface Tool<P> {
  id: string
  label: string
  /** The letter that picks the tool. */
  key: string
  hint: string | ((toolState: ToolState) => string)
  /** Whether keys type into the cursor's cell, so that the cursor must always show. */
  types?: boolean
  /** Whether a drag may step from a cell to one that it touches at a corner. */
  crossesCorners?: boolean
  /** Whether it takes presses just outside the board. */
  takesMargin?: boolean
  /** The room that it needs round the board, in cells. */
  border?(toolState: ToolState): number
  /** What a symmetry repeats of its stroke: the same in other cells, or the shapes that it drew. */
  repeats?: 'cells' | 'regions' | 'cages' | 'lines'
  /** Whatever the stroke needs to remember lives in the function returned. */
  start(puzzle: P, press: Press, toolState: ToolState): Stroke<P>
}
