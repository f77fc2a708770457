import { cheapest, groupBy, range, sum } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { DigitLayout } from '../layout'
import type { Peers } from '../peers'
import type { Balance } from './balance'

/** Splitting a sum's cells into groups that all differ. The larger they are, the nearer its bounds. */

/** Cells of one weight that all differ. */
export interface Group {
  cells: Cells
  weight: number
}

/** So few are not worth splitting in several ways. */
const FEW_CELLS = 5

/** Moves each cell that can go to a group at least as large as its own. */
function gathered(parts: Cells[], peers: Peers): Cells[] {
  const groups = parts.map((part) => [...part])
  for (let isMoved = true; isMoved;) {
    isMoved = false
    groups.sort((a, b) => b.length - a.length)
    for (let from = groups.length - 1; from > 0; from--) {
      const own = groups[from]
      for (let i = own.length - 1; i >= 0; i--) {
        const cell = own[i]
        const other = groups.find(
          (group) => group.length >= own.length && group !== own && peers.allSee([cell], group),
        )
        if (!other) continue
        other.push(...own.splice(i, 1))
        isMoved = true
      }
    }
  }
  return groups.filter(({ length }) => length > 0)
}

/** By rows, by columns, by boxes and so on. */
function splitsOf(cells: Cells, layout: DigitLayout, peers: Peers): Cells[][] {
  if (cells.length <= FEW_CELLS) return [layout.segments(cells)]
  const { housesAt } = layout
  const sorts = Math.max(...cells.map((cell) => housesAt[cell].length))
  return [
    layout.segments(cells),
    ...range(sorts).map((sort) => [
      ...groupBy(cells, (cell) => housesAt[cell][sort] ?? ~cell).values(),
    ]),
  ].map((parts) => gathered(parts, peers))
}

const closeness = (parts: Cells[]) => sum(parts.map(({ length }) => length * length))

export function groupsIn({ cells, times }: Balance, layout: DigitLayout, peers: Peers): Group[] {
  const byWeight = groupBy(range(cells.length), (i) => times[i])
  return [...byWeight].flatMap(([weight, places]) => {
    const own = places.map((i) => cells[i])
    const parts = peers.allDiffer(own)
      ? [own]
      : cheapest(splitsOf(own, layout, peers), (each) => -closeness(each))
    return (parts ?? []).map((part) => ({ cells: part, weight }))
  })
}
