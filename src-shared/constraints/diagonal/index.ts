import { SIDES } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { allDifferent } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import type { ConstraintRules } from '../constraint'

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
    type,
    fields: {},
    shape: 'global',
    label: `Diagonal from ${corner}`,
    instruction: 'No number repeats along a marked diagonal.',
    name: () => `the diagonal from ${corner}`,
    cells: (constraint, { width }) => cellsOn(constraint, width),

    primitives: (constraint, { size }) => [allDifferent(cellsOn(constraint, size))],
    reason: (name) => `no digit repeats on ${name}`,

    brokenCells(constraint, { size }, digits) {
      const filled = cellsOn(constraint, size).filter((cell) => digits[cell] > 0)
      return filled.filter((a) => filled.some((b) => a !== b && digits[a] === digits[b]))
    },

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
