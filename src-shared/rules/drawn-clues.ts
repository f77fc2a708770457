import { capitalized } from '@shared/base/words'
import { scopeOf } from '@shared/board/primitives'
import { regionUnits } from '@shared/board/units'
import { rulesFrom } from '@shared/constraints/lists'
import type { RuleType } from './rule'

/** A puzzle's `constraints`. No list of rules names it: a board that has any is under it. */
export const drawnClues: RuleType<{ type: 'drawn-clues' }> = {
  type: 'drawn-clues',
  fill: 'numbers',
  reads: () => ['constraints'],

  conditions(_, board) {
    const { drawing, outline } = board
    const { constraints = [] } = drawing
    const host = { size: board.largest(), grid: outline, units: regionUnits(drawing), constraints }
    return constraints
      .flatMap((constraint) => rulesFrom(constraint, host))
      .flatMap(({ reason, primitives }) =>
        primitives
          .filter((primitive) => scopeOf(primitive).every((cell) => board.isPlayed(cell)))
          .map((primitive) => ({
            primitive,
            reason: () => reason,
            fault: () => capitalized(`it is not true that ${reason}`),
          })),
      )
  },

  illustration: () => undefined,
  sentences: () => [],
  steps: () => [
    {
      technique: 'Drawn clue',
      effort: 0.7,
      text: 'A cell loses each digit that a thermometer, a dot or another such clue rules out.',
    },
  ],
}
