import type { Budget } from '@main/solving/budget'
import type { Way } from '../gates'
import { SOURCE, type Position } from './position'

function shortestWalk(position: Position, budget: Budget): Way[] {
  const cameBy = new Map<number, Way | undefined>([[position.tip(SOURCE), undefined]])
  let last: Way | undefined
  for (const gate of cameBy.keys()) {
    for (const way of position.waysAt(gate)) {
      if (position.finishes(SOURCE, way)) last ??= way
      else if (!cameBy.has(position.after(way))) cameBy.set(position.after(way), way)
    }
  }
  const shortest: Way[] = []
  for (let back = last; back; back = cameBy.get(back.gate)) shortest.push(back)
  budget.spend(cameBy.size >> 1)
  return shortest.reverse()
}

/**
 * The first run of ways, on tiles not yet laid, that every walk from source to drain takes, and the
 * gates that walks reach without it.
 */
export function bottleneckRun(
  position: Position,
  budget: Budget,
): { run: Way[]; before: number[] } {
  const shortest = shortestWalk(position, budget)
  const place = new Map(shortest.map(({ gate }, i) => [gate, i]))
  const seen = new Set<number>()
  const run: Way[] = []
  let farthest = 0
  for (const [i, taken] of shortest.entries()) {
    // A way is needed unless a detour from its gate, or an earlier one, rejoins the walk past it.
    const detours = position.waysAt(taken.gate).filter(({ exit }) => exit !== taken.exit)
    seen.add(taken.gate)
    for (const way of detours) {
      const next = position.after(way)
      const rejoins = position.finishes(SOURCE, way) ? shortest.length : place.get(next)
      if (rejoins !== undefined) farthest = Math.max(farthest, rejoins)
      else if (!seen.has(next)) detours.push(...position.waysAt(next))
      seen.add(next)
    }
    if (farthest <= i && !position.laid[taken.gate >> 2]) run.push(taken)
    else if (run.length > 0) break
  }
  return { run, before: [...seen] }
}
