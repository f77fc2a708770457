import { plural } from '@shared/base/words'
import type { Automaton } from '@shared/board/primitives'
import { INK } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { heldIn } from './digits'
import { strokeThrough, writeInMargin, type Point } from './marks'
import { rowRules } from './shapes'

const seenIn = (held: number[]) =>
  held.filter((digit, i) => held.slice(0, i).every((before) => before < digit)).length

const HOUSE: Point[] = [
  [-1, 1],
  [-1, -0.75],
  [0, -1.2],
  [1, -0.75],
  [1, 1],
  [-1, 1],
]

export const skyscraper: ConstraintRules<Drawn<'skyscraper'>> = {
  ...rowRules('skyscraper', 'Skyscraper clue', seenIn),
  instruction: () =>
    'A number outside under a roof counts the numbers, from that side, that are larger than all before them.',

  primitives({ cells, value }, { size }) {
    const seen: Automaton<[tallest: number, count: number]> = {
      type: 'automaton',
      cells,
      start: [0, 0],
      step([tallest, count], digit, position) {
        if (digit > tallest)
          return count < (value ?? 0) && digit > position ? [digit, count + 1] : null
        // The digits so far all differ, so the tallest is at least their number.
        return digit < tallest && tallest > position ? [tallest, count] : null
      },
      accepts: ([tallest, count]) => tallest === size && count === value,
    }
    return [seen]
  },
  reason: (name, { value }) =>
    `${name} counts ${plural(value ?? 0, 'digit')} with none larger in front`,

  brokenCells({ cells, value }, { size }, digits) {
    const blank = cells.findIndex((cell) => !digits[cell])
    const known = blank < 0 ? cells : cells.slice(0, blank)
    const held = heldIn(known, digits)
    const isBroken = held.includes(size)
      ? seenIn(held) !== value
      : held.length > 0 && seenIn(held) >= (value ?? 0)
    return isBroken ? known : []
  },

  drawOver: (scene, clue) =>
    void writeInMargin(scene, clue, ([x, y]) => {
      const house = HOUSE.map(([across, down]): Point => [x + 0.3 * across, y + 0.3 * down])
      strokeThrough(scene, house, INK, 0.03)
    }),
}
