import type { ToolState, Press, Stroke } from './tool'

/** What a player has put on a board. */
export interface Marks {
  values: number[]
  notes: number[]
}

export interface PlayState extends ToolState {
  /** Whether digits go in as pencil marks. */
  pencil: boolean
}

/** How one kind of puzzle is played. */
export interface KindPlay<P> {
  help: string
  /** Whether play is by typing digits into the cursor's cell. */
  typesDigits: boolean
  start(puzzle: P): Marks
  press(puzzle: P, marks: Marks, press: Press): Stroke<Marks>
  type(puzzle: P, marks: Marks, key: string, cell: number, toolState: PlayState): Marks | null
  /** What the player has committed to, in the order to check it. 0 rules a cell out. */
  entries(puzzle: P, marks: Marks): [cell: number, value: number][]
  describeCell(puzzle: P, marks: Marks, cell: number): string
}

export function withCell(marks: Marks, cell: number, value: number, notes = 0): Marks {
  if (marks.values[cell] === value && marks.notes[cell] === notes) return marks
  return { values: marks.values.with(cell, value), notes: marks.notes.with(cell, notes) }
}

export const withoutNotes = (values: readonly number[]): Marks => ({
  values: [...values],
  notes: values.map(() => 0),
})
