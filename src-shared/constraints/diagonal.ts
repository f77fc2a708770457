import { SIDES } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { allDifferent } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import type { ConstraintRules } from './constraint'
import { globalRules } from './shapes'

const COLOUR = '#5aa9dc'

export interface Diagonal {
  type: 'diagonal-down' | 'diagonal-up'
}

const cellsOn = ({ type }: Diagonal, size: number): Cells =>
  range(size).map(
    (column) => (type === 'diagonal-down' ? column : size - 1 - column) * size + column,
  )

function diagonal(
  type: Diagonal['type'],
  corner: 'top left' | 'bottom left',
): ConstraintRules<Diagonal> {
  return {
    ...globalRules(type, `Diagonal from ${corner}`, `the diagonal from ${corner}`),
    instruction: () => `No number repeats along the diagonal from ${corner}.`,
    cells: (constraint, { width }) => cellsOn(constraint, width),

    needsSudoku: true,
    primitives: (constraint, { size }) => [allDifferent(cellsOn(constraint, size))],
    reason: (name) => `no digit repeats on ${name}`,

    moved(constraint, map) {
      const isQuarterTurned = SIDES.indexOf(map.side('N')) % 2 === 1
      const isMirrored = (SIDES.indexOf(map.side('N')) + 1) % 4 !== SIDES.indexOf(map.side('E'))
      if (isQuarterTurned === isMirrored) return constraint
      return { ...constraint, type: type === 'diagonal-down' ? 'diagonal-up' : 'diagonal-down' }
    },

    draw({ pen, grid, cellSize, thinLine }) {
      const side = grid.width * cellSize
      const start = type === 'diagonal-down' ? 0 : side
      pen.beginPath()
      pen.moveTo(0, start)
      pen.lineTo(side, side - start)
      pen.strokeStyle = COLOUR
      pen.lineWidth = Math.max(thinLine, cellSize / 36)
      pen.lineCap = 'butt'
      pen.stroke()
    },
  }
}

export const diagonals = [
  diagonal('diagonal-down', 'top left'),
  diagonal('diagonal-up', 'bottom left'),
]
