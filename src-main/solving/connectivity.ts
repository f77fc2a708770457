import type { Assignment, Literal, Model } from './model'

/**
 * Engines know nothing of connections: they ask here, and rule out what is wrong. Gives a clause
 * that holds in every solution and is false now, or null. The assignment may be part made.
 */
export function cutOf(
  { connections }: Pick<Model, 'connections'>,
  isTrue: Assignment,
  isFalse: Assignment = (literal) => !isTrue(literal),
): Literal[] | null {
  for (const { literals, neighbours } of connections) {
    const root = literals.findIndex(isTrue)
    if (root < 0) continue
    const reached = new Set([root])
    const boundary = new Set<Literal>()
    for (const node of reached) {
      for (const next of neighbours[node]) {
        if (isFalse(literals[next])) boundary.add(literals[next])
        else reached.add(next)
      }
    }
    const stranded = literals.find((literal, node) => !reached.has(node) && isTrue(literal))
    if (stranded) return [-literals[root], -stranded, ...boundary]
  }
  return null
}
