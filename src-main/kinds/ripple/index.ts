import { range } from '@shared/base/lists'
import { areWithinReach, type Ripple } from '@shared/kinds/ripple'
import { numberingKind } from '@main/families/numbering/kind'

/** Each run of one more cell than the digit, or the whole line if that is shorter. */
const runsIn = (line: number[], digit: number) =>
  range(Math.max(line.length - digit, 1)).map((first) => line.slice(first, first + digit + 1))

export default numberingKind<Ripple>({
  areTooClose: areWithinReach,
  groups: ({ width, height }, digit) =>
    [
      ...range(height).map((row) => range(width, row * width)),
      ...range(width).map((column) => range(height).map((row) => row * width + column)),
    ].flatMap((line) => runsIn(line, digit)),
  reason: 'equal digits in a line have at least that many cells between them',
  verb: 'is too close to',
  pointing: {
    technique: 'Shared ripple',
    text: 'A cell that is too close to every place for a digit in some region cannot hold that digit.',
  },
  regionSize: (largest, random) => Math.min(2 + random.below(largest), largest),
  takesSmall: 0.8,
})
