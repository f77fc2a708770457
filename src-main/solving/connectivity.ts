import type { Assignment, Connection, Literal, Model } from './model'

/** All that can be reached from a node, and the false literals that stop it. */
function flood({ literals, neighbours }: Connection, start: number, isTrue: Assignment) {
  const reached = new Set([start])
  const boundary = new Set<Literal>()
  for (const node of reached)
    for (const next of neighbours[node]) {
      if (isTrue(literals[next])) reached.add(next)
      else boundary.add(literals[next])
    }
  return { reached, boundary }
}

/**
 * Engines know nothing of connections: they ask here, and rule out what is wrong. Gives a clause
 * that holds in every solution and is false now, or null.
 */
export function cutOf({ connections }: Model, isTrue: Assignment): Literal[] | null {
  for (const connection of connections) {
    const { literals } = connection
    const root = literals.findIndex(isTrue)
    if (root < 0) continue
    const { reached, boundary: near } = flood(connection, root, isTrue)
    const stranded = literals.findIndex((literal, node) => isTrue(literal) && !reached.has(node))
    if (stranded < 0) continue
    const { boundary: far } = flood(connection, stranded, isTrue)
    return [-literals[root], -literals[stranded], ...(far.size < near.size ? far : near)]
  }
  return null
}
