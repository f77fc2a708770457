import { groupBy, range } from '@shared/base/lists'
import { capitalized, spelled } from '@shared/base/words'
import { wholeNumber } from '@shared/board/fields'
import { countOf } from '@shared/board/primitives'
import { inHue, LARGEST_DRAWN, squareText } from './illustration'
import type { Board } from './board'
import type { RuleType } from './rule'
import { hueField, HUES, MASKS, type Hue } from './shading'
import { counted } from './words'

export const maxRun: RuleType<{ type: 'max-run'; cells: Hue; length: number }> = {
  type: 'max-run',
  fill: 'shading',
  fields: { cells: hueField, length: wholeNumber(1) },
  reads: () => [],

  conditions: ({ cells: hue, length }, { outline }) =>
    outline.runs().flatMap((run) =>
      range(run.length - length).map((first) => {
        const cells = run.slice(first, first + length + 1)
        const span = (board: Board) => `${board.spot(cells[0])} to ${board.spot(cells[length])}`
        const amount = ({ words }: Board) => counted(length + 1, words[hue])
        return {
          primitive: countOf(cells, MASKS[hue], 0, length),
          reason: (board) => `there cannot be ${amount(board)} from ${span(board)}`,
          fault: (board) => capitalized(`${amount(board)} run from ${span(board)}`),
        }
      }),
    ),

  also: () => 'consecutive line length',
  forms: HUES.map((cells) => ({ cells, length: 3 })),
  amounts: () => [{ keys: ['length'], least: 1, excess: 1 }],
  illustration({ cells, length }) {
    const side = Math.max(length + 1, 3)
    const withRun = (run: number) => squareText(side, (row, column) => +(row === 1 && column < run))
    return side > LARGEST_DRAWN ? undefined : inHue(cells, withRun(length), withRun(length + 1))
  },

  sentences: (rules, words) =>
    [...groupBy(rules, ({ length }) => length)].map(
      ([length, alike]) =>
        `No row or column has a run of ${spelled(length + 1)} ${alike.map(({ cells }) => `${words[cells]}s`).join(', or of ' + spelled(length + 1) + ' ')}.`,
    ),
  steps: () => [
    {
      technique: 'Longest run',
      effort: 0.3,
      text: 'A cell that would make a run too long is of the other sort.',
    },
  ],
}
