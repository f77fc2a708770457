import { capitalized } from '@shared/base/words'
import type { Unlike } from '@shared/board/primitives'
import type { Board, Border } from './board'
import { oneOf, type RuleType } from './rule'
import { IS_SHADED } from './shading'

interface CountsDiffer {
  type: 'counts-differ'
  where: 'regions-touch' | 'shading-touches'
}

/** That the shading differs on the two sides of a border: always, or only where it touches. */
export function unlike(board: Board, border: Border, by: Unlike['by'], isAlways = false): Unlike {
  const sides = [board.shareOf(border.regions[0]), board.shareOf(border.regions[1])] as const
  return {
    type: 'unlike',
    cells: sides[0].cells.concat(sides[1].cells),
    values: IS_SHADED,
    by,
    sides,
    where: isAlways ? undefined : border.walls,
  }
}

export const countsDiffer: RuleType<CountsDiffer> = {
  type: 'counts-differ',
  fill: 'shading',
  fields: { where: oneOf(['regions-touch', 'shading-touches']) },
  reads: () => ['regions'],

  conditions: ({ where }, board) =>
    board.borders().map((border) => {
      const isAlways = where === 'regions-touch'
      const names = () => board.nameOf(...border.regions)
      const { shaded } = board.words
      return {
        primitive: unlike(board, border, 'count', isAlways),
        reason: () =>
          `${names()} have different numbers of ${shaded}s${isAlways ? '' : ' if those touch'}`,
        fault: () =>
          `${capitalized(names())} ${isAlways ? 'touch, and have' : 'have touching and'} equally many ${shaded}s`,
      }
    }),

  also: () => 'neighbours unequal',
  forms: [{ where: 'regions-touch' }, { where: 'shading-touches' }],
  illustration: ({ where }) => ({
    regions: 'AB AB',
    right: '11 01',
    wrong: where === 'regions-touch' ? '10 01' : '11 00',
  }),

  sentences: (rules, { shaded }) =>
    rules.map(({ where }) =>
      where === 'regions-touch'
        ? `Regions that share a wall have different numbers of ${shaded}s.`
        : `Where ${shaded}s touch across a wall, the two regions have different numbers of them.`,
    ),
  steps: () => [
    {
      technique: 'Unequal neighbours',
      effort: 0.6,
      text: 'A region cannot have as many shaded cells as a neighbour that it must differ from.',
    },
  ],
}
