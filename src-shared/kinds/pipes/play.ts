import { withCell, withoutNotes, type KindPlay } from '@shared/input/play'
import { SIDE_NAMES, type Pipes } from './schema'
import { flow, SHAPES, shapesOf, shownShapes } from './shapes'

export const pipesPlay: KindPlay<Pipes> = {
  help: 'Tap a tile to turn it. A right click turns it back.',
  typesDigits: false,
  start: (puzzle) => withoutNotes(shownShapes(puzzle)),

  press({ tiles }, { values }, { cell, secondary }) {
    const shapes = shapesOf(tiles[cell])
    const turned = shapes.at((shapes.indexOf(values[cell]) + (secondary ? -1 : 1)) % shapes.length)
    return (marks) => (turned ? withCell(marks, cell, turned) : marks)
  },

  type: () => null,

  // The last wet tile may only be where the water happened to stop.
  entries: (puzzle, { values }) =>
    flow(puzzle, values)
      .wet.slice(0, -1)
      .map((cell) => [cell, values[cell]]),

  describeCell(puzzle, { values }, cell) {
    const sides = SHAPES[values[cell]].map((side) => SIDE_NAMES[side]).join(' to ')
    return flow(puzzle, values).wet.includes(cell) ? `${sides}, with water` : sides
  },
}
