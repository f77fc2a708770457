import { pairsAlong } from '@shared/board/primitives'
import { INK, PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { drawBlank, drawDisc, middleOf, strokeThrough, type Point } from './marks'
import { negativeRule } from './neighbours'
import { edgeRules } from './shapes'

const REACH = 0.115

/** A serif on each end of a stroke, so that a V is not taken for a greater-than sign. */
const serifsOf = (stroke: Point[]): Point[][] =>
  [stroke[0], stroke[stroke.length - 1]].map(([x, y]) => [
    [x - 0.42, y],
    [x + 0.42, y],
  ])

/** The letters are strokes and not type, so that they are never too small to print. */
function letter<const Type extends string>(
  type: Type,
  total: number,
  strokes: Point[][],
): ConstraintRules<Drawn<Type>> {
  const label = type.toUpperCase()
  const addUp = (a: number, b: number) => a + b === total
  return {
    ...edgeRules(type, label),
    instruction: () =>
      `Numbers joined by ${type === 'x' ? 'an' : 'a'} ${label} add up to ${total}.`,
    unlessAll: { types: ['all-xv'], instruction: 'Not every possible X and V is given.' },
    primitives: ({ cells }) => pairsAlong(cells, addUp),
    reason: (name) => `the digits at ${name} add up to ${total}`,

    drawOver(scene, { cells, value }) {
      if (value === null) return drawBlank(scene, cells)
      const [x, y] = middleOf(scene, cells)
      drawDisc(scene, [x, y], 1.7 * REACH, PAPER)
      const onBoard = ([across, down]: Point): Point => [x + 0.8 * REACH * across, y + REACH * down]
      for (const stroke of [...strokes, ...strokes.flatMap(serifsOf)])
        strokeThrough(scene, stroke.map(onBoard), INK, 0.032)
    },
  }
}

const corner = (across: number, down: number): Point => [across, down]
const rising = [corner(-1, 1), corner(1, -1)]
const falling = [corner(-1, -1), corner(1, 1)]

export const xv = [
  letter('x', 10, [falling, rising]),
  letter('v', 5, [[corner(-1, -1), corner(0, 1), corner(1, -1)]]),
  negativeRule({
    type: 'all-xv',
    label: 'All XV given',
    name: 'the rule that every X and V is given',
    exceptAt: ['x', 'v'],
    reason: 'side-by-side digits with no X or V add up to neither 5 nor 10',
    instruction: 'Side-by-side numbers with no X or V between them add up to neither 5 nor 10.',
    forbids: (a, b) => a + b === 5 || a + b === 10,
  }),
]
