import { pairsAlong } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { drawPath } from '@shared/draw/lines'
import type { ConstraintRules, Drawn } from './constraint'
import { lineName, lineRules } from './shapes'

const GREY = '#bdbbc7'

const areEqual = (a: number, b: number) => a === b

const mirroredPairs = (cells: Cells): Cells[] =>
  cells
    .slice(0, cells.length >> 1)
    .map((cell, i) => [cell, cells[cells.length - 1 - i]])
    .filter(([a, b]) => a !== b)

export const palindrome: ConstraintRules<Drawn<'palindrome'>> = {
  ...lineRules('palindrome', 'Palindrome'),
  lengths: () => [3, 7],
  instruction: (_, __, setting) =>
    `A ${lineName('dashed', 'grey', setting)} reads the same from both ends.`,
  primitives: ({ cells }) => mirroredPairs(cells).flatMap((pair) => pairsAlong(pair, areEqual)),
  reason: (name) => `${name} reads the same from both ends`,

  draw(scene, { cells }) {
    const { pen, cellSize } = scene
    drawPath(scene, cells, '#e9e8ee', 0.15)
    pen.setLineDash([0.1 * cellSize, 0.233 * cellSize])
    drawPath(scene, cells, GREY, 0.15)
    pen.setLineDash([])
  },
}
