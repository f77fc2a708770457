import { pairsAlong } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import type { ConstraintRules, Drawn } from './constraint'
import { middleOf, typeSize, writeAt } from './marks'
import { lineName, lineRules, usualValue } from './shapes'

const GREEN = '#8fdc8f'

const usualGap = (size: number) => Math.ceil(size / 2)
const gapOf = ({ value }: Drawn, size: number) => value ?? usualGap(size)
const areApartBy = (gap: number) => (a: number, b: number) => Math.abs(a - b) >= gap

export const whisper: ConstraintRules<Drawn<'whisper'>> = {
  ...lineRules('whisper', 'Whisper line'),
  clue: usualValue('Difference', usualGap),
  lengths: (size) => [3, size - 1],
  instruction(line, size, setting) {
    const mark = gapOf(line, size) === usualGap(size) ? '' : ` that is marked ${line.value}`
    return `Neighbours on a ${lineName('solid', 'green', setting)}${mark} differ by at least ${gapOf(line, size)}.`
  },

  primitives: (line, { size }) => pairsAlong(line.cells, areApartBy(gapOf(line, size))),
  reason: (name, line, size) => `neighbours on ${name} differ by at least ${gapOf(line, size)}`,
  steps: {
    whole: {
      technique: 'Highs and lows',
      text: 'A whisper line goes high, low, high. A digit near the middle has one partner, so it cannot lie between two cells that see each other.',
    },
  },

  draw: (scene, { cells }) => drawPath(scene, cells, GREEN, 0.2),
  drawOver(scene, { cells, value }, size) {
    if (value === undefined || value === usualGap(size)) return
    const middle = middleOf(scene, cells.slice(0, 2))
    writeAt(scene, middle, String(value ?? '?'), typeSize(scene, 0.24, 0.34))
  },
}
