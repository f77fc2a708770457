import { range } from '@shared/base/lists'
import { usualBoxes } from '@shared/board/boxes'
import { allDifferent } from '@shared/board/primitives'
import { regionCells } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { ConstraintBoard, ConstraintRules } from '../constraint'
import { repeatsIn } from '../digits'
import { globalRules } from '../shapes'

/** A jigsaw has no boxes of its own, and so takes the usual ones. */
function groupsOn({ size, units }: ConstraintBoard): Cells[] {
  const own = units.filter(({ type }) => type === 'box').map(({ cells }) => cells)
  const boxes = own.length > 0 ? own : [...regionCells(usualBoxes(size)).values()]
  return range(size).map((place) => boxes.map((cells) => cells[place]))
}

export const disjointGroups: ConstraintRules<{ type: 'disjoint-groups' }> = {
  ...globalRules('disjoint-groups', 'Disjoint groups', 'the disjoint groups'),
  instruction: () =>
    'Cells in the same place of their boxes make a disjoint group, in which no number repeats.',
  primitives: (_, board) => groupsOn(board).map(allDifferent),
  reason: () => 'digits in the same place of their boxes differ',
  brokenCells: (_, board, digits) => groupsOn(board).flatMap((cells) => repeatsIn(cells, digits)),
}
