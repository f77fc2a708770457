import * as v from 'valibot'
import { keepsEveryCell } from '@shared/base/cell-map'
import { range } from '@shared/base/lists'
import { boxesOf, usualBoxes } from '@shared/board/boxes'
import { allDifferent } from '@shared/board/primitives'
import { regionCells } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { ConstraintBoard, ConstraintRules } from './constraint'
import { globalRules } from './shapes'

/** A jigsaw has no boxes of its own, and so takes the usual ones, which a quarter turn stands `upright`. */
interface DisjointGroups {
  type: 'disjoint-groups'
  upright?: boolean
}

function boxHeight({ upright }: Partial<DisjointGroups>, size: number): number {
  const width = usualBoxes(size)
    .slice(0, size)
    .filter((box) => box === 0).length
  return upright ? width : size / width
}

function groupsOn(constraint: DisjointGroups, { size, units }: ConstraintBoard): Cells[] {
  const own = units.filter(({ type }) => type === 'box').map(({ cells }) => cells)
  const boxes =
    own.length > 0 ? own : [...regionCells(boxesOf(size, boxHeight(constraint, size))).values()]
  return range(size).map((place) => boxes.map((cells) => cells[place]))
}

export const disjointGroups: ConstraintRules<DisjointGroups> = {
  ...globalRules('disjoint-groups', 'Disjoint groups', 'the disjoint groups'),
  fields: { upright: v.optional(v.boolean('must be true or false')) },
  needsSudoku: true,
  instruction(constraint, size, { isJigsaw }) {
    const height = boxHeight(constraint, size)
    const boxes = isJigsaw ? `the blocks ${height} high and ${size / height} wide` : 'their boxes'
    return `Cells in the same place of ${boxes} make a disjoint group, in which no number repeats.`
  },
  primitives: (constraint, board) => groupsOn(constraint, board).map(allDifferent),
  reason: () => 'digits in the same place of their boxes differ',

  moved({ upright, ...plain }, map) {
    const { width } = map.to
    const isOblong = keepsEveryCell(map) && boxHeight({}, width) ** 2 !== width
    const swapsAxes = Math.abs((map.cell(0) ?? 0) - (map.cell(1) ?? 0)) > 1
    return isOblong && swapsAxes !== !!upright ? { ...plain, upright: true } : plain
  },
}
