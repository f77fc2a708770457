import { pairsAlong } from '@shared/board/primitives'
import { INK, PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { drawBlank, drawDisc, middleOf, typeSize, writeAt } from './marks'
import { negativeRule } from './neighbours'
import { edgeRules, usualValue } from './shapes'

const differsBy = (gap: number) => (a: number, b: number) => Math.abs(a - b) === gap
const isInRatio = (times: number) => (a: number, b: number) => a === times * b || b === times * a

interface Dot<Type> {
  type: Type
  label: string
  colours: [fill: string, figure: string]
  clue: string
  usual: number
  /** The rule that says that all of this one sort are given. */
  allGiven: string
  test: typeof differsBy
  /** What the two do: "differ by 2". */
  relation(value: number): string
}

function dot<const Type extends string>(look: Dot<Type>): ConstraintRules<Drawn<Type>> {
  const { type, label, colours, usual, test, relation } = look
  const valueOf = ({ value }: Drawn) => value ?? usual
  return {
    ...edgeRules(type, label),
    clue: usualValue(look.clue, () => usual),
    unlessAll: {
      types: ['all-dots', look.allGiven],
      instruction: `Not all possible ${label.toLowerCase()}s are given.`,
    },
    instruction: (constraint) =>
      valueOf(constraint) === usual
        ? `Numbers joined by a ${label.toLowerCase()} ${relation(usual)}.`
        : `Where a ${label.toLowerCase()} shows ${constraint.value}, its numbers ${relation(valueOf(constraint))}.`,
    primitives: (constraint) => pairsAlong(constraint.cells, test(valueOf(constraint))),
    reason: (name, constraint) => `the digits at ${name} ${relation(valueOf(constraint))}`,

    drawOver(scene, { cells, value = usual }) {
      if (value === null) return drawBlank(scene, cells)
      const [middle, size] = [middleOf(scene, cells), typeSize(scene, 0.22, 0.34)]
      drawDisc(scene, middle, value === usual ? 0.11 : 0.72 * size, colours[0], INK)
      if (value !== usual) writeAt(scene, middle, String(value), size, colours[1])
    },
  }
}

const exceptAt = ['white-dot', 'black-dot']

export const dots = [
  dot({
    type: 'white-dot',
    label: 'White dot',
    colours: [PAPER, INK],
    clue: 'Difference',
    usual: 1,
    allGiven: 'non-consecutive',
    test: differsBy,
    relation: (gap) => `differ by ${gap}`,
  }),
  dot({
    type: 'black-dot',
    label: 'Black dot',
    colours: [INK, PAPER],
    clue: 'Ratio',
    usual: 2,
    allGiven: 'all-black-dots',
    test: isInRatio,
    relation: (times) => `are in the ratio 1 to ${times}`,
  }),
  negativeRule({
    type: 'non-consecutive',
    label: 'Non-consecutive',
    name: 'the non-consecutive rule',
    exceptAt,
    reason: 'side-by-side digits are not consecutive unless a dot joins them',
    instruction: 'Side-by-side numbers are never consecutive, unless a dot joins them.',
    forbids: differsBy(1),
  }),
  negativeRule({
    type: 'all-black-dots',
    label: 'All black dots given',
    name: 'the rule that all black dots are given',
    exceptAt,
    reason: 'of side-by-side digits with no dot, neither is double the other',
    instruction: 'Of side-by-side numbers with no dot between them, neither is double the other.',
    forbids: isInRatio(2),
  }),
  negativeRule({
    type: 'all-dots',
    label: 'All dots given',
    name: 'the rule that all dots are given',
    exceptAt,
    reason: 'side-by-side digits with no dot are neither consecutive nor in the ratio 1 to 2',
    instruction:
      'Side-by-side numbers with no dot between them are neither consecutive nor in the ratio 1 to 2.',
    forbids: (a, b) => differsBy(1)(a, b) || isInRatio(2)(a, b),
  }),
]
