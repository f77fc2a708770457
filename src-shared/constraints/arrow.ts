import * as v from 'valibot'
import { cheapest, range } from '@shared/base/lists'
import { wholeNumber } from '@shared/board/fields'
import { linearSum } from '@shared/board/primitives'
import { PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { drawHead, middleOf, strokeThrough, WIRE, type Point } from './marks'
import { lineRules } from './shapes'

interface Arrow extends Drawn<'arrow'> {
  /** How many of the cells make up the circle. */
  pill?: number
}

const LONGEST_PILL = 4
const [RADIUS, WIDTH] = [0.39, 0.045]

const shape = lineRules('arrow', 'Arrow')

const distance = ([x, y]: Point, [otherX, otherY]: Point) => Math.hypot(x - otherX, y - otherY)

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1)
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]
}

/** A turn or a mirror can leave a pill reading leftwards or upwards. */
const isBackwards = (cells: number[], pill: number) =>
  cells.slice(1, pill).some((cell, i) => cell < cells[i])

export const arrow: ConstraintRules<Arrow> = {
  ...shape,
  order: 'fixed',
  fields: { ...shape.fields, pill: v.optional(wholeNumber(1, LONGEST_PILL)) },
  clue: {
    label: 'Circle cells',
    text: ({ pill = 1 }) => String(pill),
    typed: (figures) => ({
      pill: Number(figures) > 1 ? Math.min(Number(figures), LONGEST_PILL) : undefined,
    }),
  },
  lengths: (size) => [3, size > 6 ? 5 : 4],
  instruction: ({ pill = 1 }) =>
    pill > 1
      ? 'The numbers along an arrow add up to the number in its long circle, which reads rightwards or downwards unless a mark in it points otherwise.'
      : 'The numbers along an arrow add up to the one in its circle.',

  fault: (constraint, grid) =>
    shape.fault(constraint, grid) ||
    (constraint.cells.length <= (constraint.pill ?? 1) && 'has no cell beyond its circle'),

  primitives: ({ cells, pill = 1 }) => [
    linearSum(
      cells,
      0,
      range(cells.length).map((i) => (i < pill ? -(10 ** (pill - 1 - i)) : 1)),
    ),
  ],
  reason: (name) => `the digits along ${name} add up to its circle`,
  steps: {
    whole: {
      technique: 'Arrow sums',
      text: 'Cells of an arrow that see each other differ, which raises its least sum and leaves few ways to make the circle.',
    },
  },

  draw(scene, { cells, pill = 1 }) {
    const points = cells.map((cell) => middleOf(scene, [cell]))
    const [circle, shaft] = [points.slice(0, pill), points.slice(pill)]
    const root = cheapest(circle, (point) => distance(point, shaft[0])) ?? circle[0]
    // A stroke needs some length, even to make a disc.
    const outline: Point[] = [...circle, [circle[pill - 1][0] + 1e-3, circle[pill - 1][1]]]
    strokeThrough(scene, outline, WIRE, 2 * RADIUS + WIDTH)
    strokeThrough(
      scene,
      outline,
      PAPER,
      2 * RADIUS - Math.max(WIDTH, (2 * scene.thinLine) / scene.cellSize - WIDTH),
    )
    for (let i = 1; i < pill && isBackwards(cells, pill); i++)
      drawHead(scene, circle[i - 1], towards(circle[i - 1], circle[i], 0.58), 0.16, WIRE, WIDTH)
    const path = [towards(root, shaft[0], RADIUS + WIDTH / 2), ...shaft]
    const [before, last] = path.slice(-2)
    const tip = towards(last, before, -0.1)
    strokeThrough(scene, [...path, tip], WIRE, WIDTH)
    drawHead(scene, before, tip, 0.2, WIRE, WIDTH)
  },
}
