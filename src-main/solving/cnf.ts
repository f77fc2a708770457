import { clauseOf, negated, type Literal, type Model } from './model'

export interface Cnf {
  variables: number
  clauses: Literal[][]
}

/** Up to this many literals, forbidding every pair takes fewer clauses than a counter. */
const PAIRWISE_LIMIT = 6

/**
 * A sequential counter: `reached[j]` is true when more than j of the literals so far are true.
 * With `min` above 1 the converse is stated too, so that one counter serves both bounds.
 */
function addCounter(cnf: Cnf, literals: readonly Literal[], min: number, max: number): void {
  const height = max < literals.length ? Math.max(min, max) : min
  let reached: Literal[] = []
  for (const literal of literals) {
    if (reached.length === max) cnf.clauses.push([-literal, -reached[max - 1]])
    const before = reached
    reached = Array.from({ length: Math.min(before.length + 1, height) }, () => ++cnf.variables)
    reached.forEach((now, j) => {
      const already = j < before.length ? [before[j]] : []
      cnf.clauses.push(j > 0 ? [-literal, -before[j - 1], now] : [-literal, now])
      if (j < before.length) cnf.clauses.push([-before[j], now])
      if (min < 2) return
      cnf.clauses.push([-now, ...already, literal])
      if (j > 0) cnf.clauses.push([-now, ...already, before[j - 1]])
    })
  }
  if (min > 1) cnf.clauses.push(min <= reached.length ? [reached[min - 1]] : [])
}

/** The model's connections are left out, for `cutOf` to enforce. */
export function toCnf(model: Model): Cnf {
  const cnf: Cnf = { variables: model.variables, clauses: model.implications.map(clauseOf) }
  for (const { literals, min, max } of model.counts) {
    if (min === 1) cnf.clauses.push([...literals])
    if (max === 0) {
      for (const literal of negated(literals)) cnf.clauses.push([literal])
    } else if (max === 1 && literals.length <= PAIRWISE_LIMIT) {
      literals.forEach((a, i) => literals.slice(0, i).forEach((b) => cnf.clauses.push([-a, -b])))
    } else if (min > 1 || max < literals.length) {
      addCounter(cnf, literals, min, max)
    }
  }
  return cnf
}
