/** What tools read and set outside the puzzle. */
export interface Kit {
  region: number
}

/** A press, in board terms. */
export interface Press {
  cell: number
  /** The secondary button, or a pen's eraser end. */
  secondary: boolean
}

/** Applied to the pressed cell and then to every cell that the drag enters, in order. */
export type Stroke<P> = (puzzle: P, cell: number) => P

export interface Tool<P> {
  id: string
  label: string
  /** The letter that picks the tool. */
  key: string
  hint: string
  /** Whatever the stroke needs to remember lives in the function returned. */
  start(puzzle: P, press: Press, kit: Kit): Stroke<P>
}
