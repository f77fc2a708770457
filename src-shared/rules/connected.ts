import * as v from 'valibot'
import { connected as joined } from '@shared/board/primitives'
import { inHue } from './illustration'
import type { RuleType } from './rule'
import { hueField, HUES, MASKS, type Hue } from './shading'

interface Connected {
  type: 'connected'
  cells: Hue
  corners?: boolean
}

export const connected: RuleType<Connected> = {
  type: 'connected',
  fill: 'shading',
  fields: { cells: hueField, corners: v.optional(v.boolean('must be true or false')) },
  reads: () => [],

  conditions: ({ cells, corners }, { outline }) => [
    {
      primitive: joined(outline.cells, MASKS[cells], corners),
      reason: ({ words }) => `all the ${words[cells]}s are joined`,
      fault: ({ words }) => `The ${words[cells]}s are not all joined`,
    },
  ],

  also: () => 'connected one piece',
  forms: HUES.flatMap((cells) => [{ cells }, { cells, corners: true }]),
  illustration: ({ cells, corners }) =>
    corners
      ? inHue(cells, '100 010 001', '100 000 001')
      : inHue(cells, '110 010 011', '110 000 011'),

  sentences: (rules, words) =>
    rules.map(
      ({ cells, corners }) =>
        `All the ${words[cells]}s are joined by their sides${corners ? ' or corners' : ''}.`,
    ),

  steps: ({ cells }, rules) => [
    {
      technique: 'Only link',
      effort: 0.8,
      // Where the shading comes in pieces, a solver looks at those first.
      isMedium: rules.some(({ type }) => type === 'connected-in-region'),
      text: 'Of cells that must all be joined, a cell through which alone two parts can meet is one. A cell that they cannot reach is not.',
      argument: ({ board, condition, removed }) =>
        `${condition.reason(board)}, and ${removed[0][1] === MASKS[cells] ? 'some cells are walled off from them' : 'they have no other way to meet'}`,
    },
  ],
}
