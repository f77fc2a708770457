import { maskOf } from '@shared/base/bits'
import { memoize, range } from '@shared/base/lists'
import { countOf, pairsAlong, type Primitive } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { drawPath } from '@shared/draw/lines'
import type { ConstraintRules, Drawn } from './constraint'
import { strokeAcross, type Point } from './marks'
import { stepsAlong } from './neighbours'
import { lineName, lineRules } from './shapes'

/** Lines along which classes of digits take turns. */

interface Classes<Type> {
  type: Type
  label: string
  count: number
  classOf(digit: number, size: number): number
  /** Its pattern and its colour, in words. */
  look: [pattern: string, colour: string]
  ink: string
  /** Drawn half way along each step. */
  mark: { points: Point[]; width: number }
  says(line: string, size: number): string
}

const cellsApart = (cells: Cells, gap: number): Cells[] =>
  cells.slice(gap).map((other, i) => [cells[i], other])

function turnsOf<const Type extends string>({
  type,
  label,
  count,
  classOf,
  look,
  ink,
  mark,
  says,
}: Classes<Type>): ConstraintRules<Drawn<Type>> {
  const testsFor = memoize((size: number) => ({
    differ: (a: number, b: number) => classOf(a, size) !== classOf(b, size),
    match: (a: number, b: number) => classOf(a, size) === classOf(b, size),
  }))
  const near = (cells: Cells) => range(count - 1, 1).flatMap((gap) => cellsApart(cells, gap))
  return {
    ...lineRules(type, label),
    since: 3,
    lengths: (size) => [count + 1, size],
    instruction: (_, size, setting) => `${says(`a ${lineName(...look, setting)}`, size)}.`,
    primitives({ cells }, { size }) {
      const { differ, match } = testsFor(size)
      const apart = near(cells).flatMap(([a, b]): Primitive[] =>
        a === b ? [countOf([a], maskOf(range(size, 1)), 0)] : pairsAlong([a, b], differ),
      )
      // This follows from the rest, but not from any one of them.
      const alike = count > 2 ? cellsApart(cells, count).filter(([a, b]) => a !== b) : []
      return [...apart, ...alike.flatMap((pair) => pairsAlong(pair, match))]
    },
    reason: (name, _, size) => says(name, size).replace(/^./, (first) => first.toLowerCase()),
    draw(scene, { cells }) {
      drawPath(scene, cells, ink, 0.11)
      for (const step of stepsAlong(cells))
        strokeAcross(scene, step, ink, mark.width, ...mark.points)
    },
  }
}

function thirdsOf(size: number): string {
  const [low, middle, high] = range(3).map((third) =>
    range(Math.ceil(size / 3), Math.floor((third * size) / 3) + 1).join(', '),
  )
  return `one low number (${low}), one middle (${middle}) and one high (${high})`
}

const entropic = turnsOf({
  type: 'entropic',
  label: 'Entropic line',
  count: 3,
  classOf: (digit, size) => Math.floor((3 * (digit - 1)) / size),
  look: ['slashed', 'peach'],
  ink: '#f7b88f',
  mark: {
    points: [
      [-0.1, -0.17],
      [0.1, 0.17],
    ],
    width: 0.13,
  },
  says: (line, size) => `Any three cells in a row along ${line} hold ${thirdsOf(size)}`,
})

export const classLines = [
  {
    ...entropic,
    fault: (line, grid, size) =>
      entropic.fault?.(line, grid, size) ||
      (size % 3 > 0 && `needs digits that fall into thirds, and this board has ${size}`),
  } satisfies typeof entropic,
  turnsOf({
    type: 'modular',
    label: 'Modular line',
    count: 3,
    classOf: (digit) => digit % 3,
    look: ['studded', 'teal'],
    ink: '#6fcfc2',
    mark: {
      points: [
        [-0.13, 0],
        [0, 0.13],
        [0.13, 0],
        [0, -0.13],
        [-0.13, 0],
      ],
      width: 0.11,
    },
    says: (line) =>
      `Any three cells in a row along ${line} leave different remainders when divided by 3`,
  }),
  turnsOf({
    type: 'parity-line',
    label: 'Parity line',
    count: 2,
    classOf: (digit) => digit % 2,
    look: ['beaded', 'red'],
    ink: '#f79a9a',
    mark: {
      points: [
        [-0.1, 0],
        [0.1, 0],
      ],
      width: 0.27,
    },
    says: (line) => `Odd and even numbers alternate along ${line}`,
  }),
]
