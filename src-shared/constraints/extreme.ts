import { neighbourTable } from '@shared/base/grid'
import { pairsAlong } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { fillCells } from '@shared/draw/scene'
import { gridUnder, type ConstraintBoard, type ConstraintRules, type Drawn } from './constraint'
import { drawHead, middleOf, WIRE, type Point } from './marks'
import { cellRules } from './shapes'

const SHADE = '#ecebf1'

function extreme<const Type extends 'maximum' | 'minimum'>(
  type: Type,
  label: string,
): ConstraintRules<Drawn<Type>> {
  const isLarge = type === 'maximum'
  const beats = (own: number, other: number) => (isLarge ? own > other : own < other)
  const [than, points] = isLarge ? ['larger', 'outwards'] : ['smaller', 'inwards']
  function pairsOf(cells: Cells, board: ConstraintBoard): Cells[] {
    const marked = new Set([
      ...cells,
      ...board.constraints.flatMap((each) => (each.type === type && each.cells) || []),
    ])
    const neighbours = neighbourTable(gridUnder(board))
    return cells.flatMap((cell) =>
      neighbours[cell].flatMap((other) => (marked.has(other) ? [] : [[cell, other]])),
    )
  }
  return {
    ...cellRules(type, label),
    since: 3,
    needsSudoku: true,
    exceptAt: [type],
    instruction: () =>
      `A number in a cell whose marks point ${points} is ${than} than those beside it, except any that is marked the same.`,
    primitives: ({ cells }, board) =>
      pairsOf(cells, board).flatMap((pair) => pairsAlong(pair, beats)),
    reason: (name) => `${name} is ${than} than the cells beside it`,
    draw(scene, { cells }) {
      fillCells(scene, cells, SHADE)
      for (const cell of cells) {
        const [x, y] = middleOf(scene, [cell])
        for (const other of neighbourTable(scene.grid)[cell]) {
          if (cells.includes(other)) continue
          const [toX, toY] = middleOf(scene, [other])
          const [across, down] = [toX - x, toY - y]
          const at = (far: number): Point => [x + far * across, y + far * down]
          drawHead(scene, at(isLarge ? 0 : 1), at(isLarge ? 0.44 : 0.34), 0.13, WIRE, 0.035)
        }
      }
    },
  }
}

export const extremes = [extreme('maximum', 'Maximum cell'), extreme('minimum', 'Minimum cell')]
