/** Drags a tool over cells, with no window. */
export function stroke(tool, puzzle, cells, toolState = { region: 0 }, secondary = false) {
  const apply = tool.start(puzzle, { cell: cells[0], secondary }, toolState)
  return cells.reduce((edited, cell) => apply(edited, cell), puzzle)
}
