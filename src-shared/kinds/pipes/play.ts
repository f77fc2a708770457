import { cellsOf } from '@shared/base/grid'
import { wrongCells } from '@shared/board/values'
import { withCell, withoutNotes, type KindPlay } from '@shared/input/play'
import { SIDE_NAMES, type Pipes } from './schema'
import { flow, SHAPES, shapesOf, shownShape, shownShapes, UNUSED } from './shapes'

export const pipesPlay: KindPlay<Pipes> = {
  help: 'Tap a tile to turn it.',
  keys: [
    ['Space', 'Turn the tile'],
    ['Shift+Space', 'Turn it back, as does a right click'],
  ],
  onlyTaps: true,
  start: (puzzle) => withoutNotes(shownShapes(puzzle)),

  press({ tiles }, { values }, { cell, secondary }) {
    const shapes = shapesOf(tiles[cell])
    const turned = shapes.at((shapes.indexOf(values[cell]) + (secondary ? -1 : 1)) % shapes.length)
    return (marks) => (turned ? withCell(marks, cell, turned) : marks)
  },

  // A tile that lies as it was dealt is not the player's doing, even with water in it.
  entries: (puzzle, { values }) =>
    flow(puzzle, values)
      .wet.filter((cell) => values[cell] !== shownShape(puzzle, cell))
      .map((cell) => [cell, values[cell]]),

  check(puzzle, { values }, answer) {
    const { wet } = flow(puzzle, values)
    const isOut = (cell: number) => values[cell] !== answer[cell]
    const matters = (cell: number) => answer[cell] !== UNUSED || wet.includes(cell)
    const turned = cellsOf(puzzle).filter((cell) => values[cell] !== shownShape(puzzle, cell))
    const wrong = wrongCells(turned.filter(isOut).filter(matters), 'tile')
    const astray = wet.find(isOut)
    if (wrong || astray === undefined) return wrong
    return { text: 'The water goes astray at a tile that you have not turned.', cells: [astray] }
  },

  describeCell(puzzle, { values }, cell) {
    const sides = SHAPES[values[cell]].map((side) => SIDE_NAMES[side]).join(' to ')
    return flow(puzzle, values).wet.includes(cell) ? `${sides}, with water` : sides
  },
}
