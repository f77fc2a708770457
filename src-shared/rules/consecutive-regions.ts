import { filled, range } from '@shared/base/lists'
import { spelled } from '@shared/base/words'
import { casesOf } from '@shared/board/primitives'
import { digitsFrom } from '@shared/constraints/digits'
import { MOST_DIGITS } from '@shared/families/digits/board'
import { noRepeats } from './digits'
import type { RuleType } from './rule'

export const consecutiveRegions: RuleType<{ type: 'consecutive-regions' }> = {
  type: 'consecutive-regions',
  fill: 'numbers',
  reads: () => ['regions'],

  conditions: (_, board) =>
    board.regions.flatMap((cells, region) => {
      const { length } = cells
      const name = () => board.nameOf(region)
      const runs = range(MOST_DIGITS - length + 1, 1).map((least) =>
        filled(length, digitsFrom(least, least + length - 1)),
      )
      const run = {
        primitive: casesOf(cells, runs),
        reason: () => `${name()} holds ${spelled(length)} consecutive digits`,
        fault: () => `The digits of ${name()} are not consecutive`,
      }
      return length > 1 ? [noRepeats(cells, name, Infinity), run] : []
    }),
  differ: ({ regionAt }, a, b) => regionAt[a] >= 0 && regionAt[a] === regionAt[b],

  also: () => 'renban run',
  illustration: () => ({ regions: 'AA AB', right: '24 31', wrong: '24 51' }),

  sentences: () => ['A region holds consecutive numbers in any order, with none repeated.'],
  steps: () => [
    {
      technique: 'Consecutive run',
      effort: 0.6,
      text: 'A cell loses each digit that is in no run of digits which its region could hold.',
    },
  ],
}
