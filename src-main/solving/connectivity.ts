import { memoizeWeakly } from '@shared/base/lists'
import type { Assignment, Connection, Literal, Model } from './model'

const scratchFor = memoizeWeakly(({ literals }: Connection) => ({
  /** For each node, the last flood that reached it. */
  floods: new Int32Array(literals.length),
  queue: new Int32Array(literals.length),
  count: 0,
}))

/** Marks all that can be reached from a node, and gives the false literals that stop it. */
function boundaryOf(connection: Connection, start: number, isFalse: Assignment): Literal[] {
  const { literals, neighbours } = connection
  const scratch = scratchFor(connection)
  const { floods, queue } = scratch
  const flood = (floods[(queue[0] = start)] = ++scratch.count)
  const boundary: Literal[] = []
  for (let head = 0, tail = 1; head < tail; head++) {
    const around = neighbours[queue[head]]
    for (let i = 0; i < around.length; i++) {
      const next = around[i]
      if (floods[next] === flood) continue
      floods[next] = flood
      if (isFalse(literals[next])) boundary.push(literals[next])
      else queue[tail++] = next
    }
  }
  return boundary
}

/**
 * Engines know nothing of connections: they ask here, and rule out what is wrong. Gives a clause
 * that holds in every solution and is false now, or null.
 */
export function cutOf(
  { connections }: Pick<Model, 'connections'>,
  isTrue: Assignment,
): Literal[] | null {
  const isFalse: Assignment = (literal) => !isTrue(literal)
  for (const connection of connections) {
    const { literals } = connection
    const root = literals.findIndex(isTrue)
    if (root < 0) continue
    const near = boundaryOf(connection, root, isFalse)
    const { floods, count } = scratchFor(connection)
    let stranded = root
    while (
      stranded < literals.length &&
      (floods[stranded] === count || !isTrue(literals[stranded]))
    )
      stranded++
    if (stranded === literals.length) continue
    const far = boundaryOf(connection, stranded, isFalse)
    return [-literals[root], -literals[stranded], ...(far.length < near.length ? far : near)]
  }
  return null
}
