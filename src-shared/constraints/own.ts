import * as v from 'valibot'
import type { Grid } from '@shared/base/grid'
import { distinct, groupBy, range } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { numbers } from '@shared/board/fields'
import { pairsAlong } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import { INK, PAPER, type Scene } from '@shared/draw/scene'
import { LONGEST_OWN_NAME, type ConstraintRules, type Drawn, type OwnRule } from './constraint'
import { drawDisc, middleOf, typeSize, writeAt } from './marks'
import { markedSteps } from './neighbours'
import { edgeRules, lineRules } from './shapes'

/** A line or a dot whose meaning is the setter's own table of the digits that may be neighbours. */

type Own<Type extends string = string> = Drawn<Type> & OwnRule

const [ORANGE, RIM] = ['#fbc27e', '#b5650a']

const allowedBy = ({ pairs }: OwnRule) => {
  const allowed = new Set(pairs.flatMap(([a, b]) => [32 * a + b, 32 * b + a]))
  return (a: number, b: number) => allowed.has(32 * a + b)
}

/** What tells it from the setter's other rules on the board. */
const markOf = ({ name }: OwnRule) => ([...name.trim()][0] ?? '?').toUpperCase()

/** "may only be 1 with 2 or 3; or 2 with 4", or the pairs that they may not be, if those are fewer. */
function relationOf(rule: OwnRule, size: number): string {
  const allows = allowedBy(rule)
  const all = range(size, 1).flatMap((a) => range(size - a + 1, a).map((b) => [a, b]))
  const [allowed, barred] = [true, false].map((is) => all.filter(([a, b]) => allows(a, b) === is))
  const partnersIn = (pairs: number[][]) => pairs.map(([, b]) => b)
  const text = (pairs: number[][]) =>
    [...groupBy(pairs, ([a]) => a)]
      .map(([a, own]) => `${a} with ${listed(partnersIn(own), 'or')}`)
      .join('; ')
  if (barred.length === 0) return 'may be any two'
  if (allowed.length === 0) return 'are to be one of the pairs that the setter chooses'
  return allowed.length <= barred.length
    ? `may only be: ${text(allowed)}`
    : `may not be: ${text(barred)}`
}

/** At both ends of a line, so that it is not taken for a decoration. */
function drawMark(scene: Scene, own: Own): void {
  const size = typeSize(scene, 0.2, 0.34)
  for (const step of markedSteps(own.cells)) {
    drawDisc(scene, middleOf(scene, step), 0.74 * size, own.pairs.length > 0 ? ORANGE : PAPER, RIM)
    writeAt(scene, middleOf(scene, step), markOf(own), size, INK)
  }
}

function ownRules<const Type extends string>(
  base: ReturnType<typeof lineRules<Type>>,
  noun: string,
) {
  return {
    ...base,
    fields: {
      cells: numbers,
      name: v.pipe(
        v.string('must be text'),
        v.maxLength(LONGEST_OWN_NAME, `is longer than the limit of ${LONGEST_OWN_NAME} characters`),
      ),
      pairs: v.array(v.pipe(numbers, v.length(2, 'must be two digits')), 'must be a list'),
    },
    own: {
      mark: markOf,
      meaning: ({ pairs }) =>
        String(distinct(pairs.map((pair) => `${Math.min(...pair)}-${Math.max(...pair)}`)).sort()),
    },
    fault(own: Own, grid: Grid, size: number) {
      const stray = own.pairs.flat().find((digit) => digit < 1 || digit > size)
      return (
        base.fault(own, grid) ||
        (stray !== undefined && `has ${stray}, which is not a digit of the board`)
      )
    },
    withDigitsUpTo: (own, size) => ({
      ...own,
      pairs: own.pairs.filter((pair) => Math.max(...pair) <= size),
    }),
    name: (own, grid) =>
      base.name(own, grid).replace(`own ${noun}`, () => `${own.name.trim() || 'own'} ${noun}`),
    primitives: (own) => pairsAlong(own.cells, allowedBy(own)),
    reason: (name) => `neighbours ${noun === 'line' ? 'on' : 'at'} ${name} are one of its pairs`,
    drawOver: drawMark,
  } satisfies Partial<ConstraintRules<Own<Type>>>
}

const marked = (own: OwnRule) =>
  `marked ${markOf(own)}${own.name.trim().length > 1 ? ` (${own.name.trim()})` : ''}`

export const ownLine: ConstraintRules<Own<'own-line'>> = {
  ...ownRules(lineRules('own-line', 'Own line'), 'line'),
  instruction: (own, size) => `Neighbours on a line ${marked(own)} ${relationOf(own, size)}.`,
  draw: (scene, { cells }) => drawPath(scene, cells, ORANGE, 0.12),
}

export const ownDot: ConstraintRules<Own<'own-dot'>> = {
  ...ownRules(edgeRules('own-dot', 'Own dot'), 'dot'),
  instruction: (own, size) => `Numbers joined by a dot ${marked(own)} ${relationOf(own, size)}.`,
}
