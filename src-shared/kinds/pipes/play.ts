import { distinct } from '@shared/base/lists'
import { withCell, withoutNotes, type KindPlay } from '@shared/input/play'
import { blamedTiles, builtFromEnds } from './blame'
import { SIDE_NAMES, type Pipes } from './schema'
import { flow, SHAPES, shapesOf, shownShapes } from './shapes'

export const pipesPlay: KindPlay<Pipes> = {
  help: 'Tap a tile to turn it.',
  keys: [
    ['Space', 'Turn the tile'],
    ['Shift+Space', 'Turn it back, as does a right click'],
  ],
  onlyTaps: true,
  startsFull: true,
  noun: 'tile',
  start: (puzzle) => withoutNotes(shownShapes(puzzle)),

  press({ tiles }, { values }, { cell, secondary }) {
    const shapes = shapesOf(tiles[cell])
    const turned = shapes.at((shapes.indexOf(values[cell]) + (secondary ? -1 : 1)) % shapes.length)
    return (marks) => (turned ? withCell(marks, cell, turned) : marks)
  },

  entries: (puzzle, { values }) =>
    distinct(builtFromEnds(puzzle, values).flat()).map((cell) => [cell, values[cell]]),

  blamed: blamedTiles,

  caution(puzzle, values, answer) {
    const astray = flow(puzzle, values).wet.find((cell) => values[cell] !== answer[cell])
    if (astray === undefined) return undefined
    return { text: 'The water goes astray at a tile that you have not turned.', cells: [astray] }
  },

  describeCell(puzzle, { values }, cell) {
    const sides = SHAPES[values[cell]].map((side) => SIDE_NAMES[side]).join(' to ')
    return flow(puzzle, values).wet.includes(cell) ? `${sides}, with water` : sides
  },
}
