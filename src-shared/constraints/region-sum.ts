import { linearSum } from '@shared/board/primitives'
import { isRegion } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { drawPath } from '@shared/draw/lines'
import { PAPER } from '@shared/draw/scene'
import type { ConstraintBoard, ConstraintRules, Drawn } from './constraint'
import { lineName, lineRules } from './shapes'

const BLUE = '#8ec9f5'
const MOST_COMPARED = 4

/** The runs of the line within one box or region. An unpainted cell is in none. */
function stretchesOf(line: Cells, { units }: ConstraintBoard): Cells[] {
  const regions = units.filter(isRegion)
  const regionOf = (cell: number) => regions.find(({ cells }) => cells.includes(cell))
  const isLoop = line[0] === line[line.length - 1]
  const stretches: number[][] = []
  for (const cell of isLoop ? line.slice(1) : line) {
    const last = stretches.at(-1)
    if (last && regionOf(last[0]) === regionOf(cell)) last.push(cell)
    else stretches.push([cell])
  }
  if (isLoop && stretches.length > 1 && regionOf(line[0]) === regionOf(line[1]))
    stretches[0].push(...(stretches.pop() ?? []))
  return stretches.filter(([cell]) => regionOf(cell))
}

export const regionSum: ConstraintRules<Drawn<'region-sum'>> = {
  ...lineRules('region-sum', 'Region sum line'),
  lengths: (size) => [3, size - 1],
  instruction: (_, __, setting) =>
    `The borders of the ${setting.isJigsaw ? 'regions' : 'boxes'} cut a ${lineName('dotted', 'blue', setting)} into stretches that all have the same sum.`,

  primitives({ cells }, board) {
    const stretches = stretchesOf(cells, board)
    // Each with every shorter one, since two may rule out what neither does with a third.
    const sorted = stretches.toSorted((a, b) => a.length - b.length)
    return sorted.flatMap((stretch, i) =>
      sorted
        .slice(0, Math.min(i, sorted[0].length === 1 ? 1 : MOST_COMPARED))
        .map((other) =>
          linearSum([...stretch, ...other], 0, [...stretch.map(() => 1), ...other.map(() => -1)]),
        ),
    )
  },
  reason: (name) => `${name} has the same sum in each box`,

  draw(scene, { cells }) {
    const { pen, cellSize } = scene
    drawPath(scene, cells, BLUE, 0.24)
    pen.setLineDash([1e-3 * cellSize, 0.249 * cellSize])
    drawPath(scene, cells, PAPER, 0.1)
    pen.setLineDash([])
  },
}
