import { countOf } from '@shared/board/primitives'
import { inHue } from './illustration'
import type { RuleType } from './rule'
import { hueField, HUES, MASKS, type Hue } from './shading'

export const noSquare: RuleType<{ type: 'no-square'; cells: Hue }> = {
  type: 'no-square',
  fill: 'shading',
  fields: { cells: hueField },
  reads: () => [],

  conditions: ({ cells: hue }, { outline }) =>
    outline
      .blocks()
      .filter(({ cells }) => cells.length === 4)
      .map(({ corner, cells }) => ({
        primitive: countOf(cells, MASKS[hue], 0, 3),
        reason: (board) => `the 2×2 block at ${board.spot(corner)} is not all ${board.words[hue]}s`,
        fault: (board) => `The 2×2 block at ${board.spot(corner)} is all ${board.words[hue]}s`,
      })),

  also: () => 'pool square',
  forms: HUES.map((cells) => ({ cells })),
  illustration: ({ cells }) => inHue(cells, '110 100 000', '110 110 000'),

  sentences: (rules, words) => [
    `No 2×2 block is ${rules.map(({ cells }) => `all ${words[cells]}s`).join(' or ')}.`,
  ],
  steps: () => [
    {
      technique: 'No square',
      effort: 0.35,
      text: 'Where a 2×2 block may not be all of one sort and has three such cells, its fourth is of the other.',
    },
  ],
}
