import { cellAt, columnOf, neighbourTable, rowOf, type Grid } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import type { Regions } from '@shared/board/regions'

/** The lowest number that no region has. */
export const freshRegion = (regions: Regions): number =>
  range(regions.length + 1).find((region) => !regions.includes(region)) ?? 0

/**
 * The smaller of the two parts that a wall between these cells would make of their patch. The wall
 * runs straight on both ways as far as the patch goes. Empty if there is still a way round it.
 */
export function cutOff(grid: Grid, regions: Regions, edge: readonly [number, number]): number[] {
  const isOwn = (cell: number | null): cell is number =>
    cell !== null && regions[cell] === regions[edge[0]]
  const isUpright = rowOf(grid, edge[0]) === rowOf(grid, edge[1])
  const across = new Map<number, number>()
  for (const way of [1, -1]) {
    for (let steps = 0; ; steps += way) {
      const [a, b] = edge.map((cell) =>
        cellAt(
          grid,
          rowOf(grid, cell) + (isUpright ? steps : 0),
          columnOf(grid, cell) + (isUpright ? 0 : steps),
        ),
      )
      if (!isOwn(a) || !isOwn(b)) break
      across.set(a, b).set(b, a)
    }
  }
  const sides = edge.map((start) => {
    const side = new Set([start])
    for (const cell of side)
      for (const next of neighbourTable(grid)[cell])
        if (isOwn(next) && across.get(cell) !== next) side.add(next)
    return [...side]
  })
  return sides[0].includes(edge[1]) ? [] : (cheapest(sides, ({ length }) => length) ?? [])
}
