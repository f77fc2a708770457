import { cutOf } from '@main/solving/connectivity'
import type { Implication, Literal } from '@main/solving/model'
import type { Engine } from './engine'
import { byVariable, positiveModel } from './positive-model'

/** The implications that the choices so far have raised, newest first. */
type Agenda = { implication: Implication; older: Agenda } | null

/** Meets one unmet rule at a time by trying each safe choice in turn. It never looks ahead. */
export const backtrackEngine: Engine = (encoding, { budget, visit }) => {
  const model = positiveModel(encoding.model(budget))
  const counts = model.counts.map((count) => ({ ...count, held: 0 }))
  const countsOf = byVariable(model, counts, ({ literals }) => literals)
  const raisedBy = byVariable(model, model.implications, ({ premise }) => [premise])
  // The order is fixed before the search, with the shortest rules, such as givens, first.
  const demands = counts
    .filter(({ min }) => min > 0)
    .sort((a, b) => a.literals.length - b.literals.length)
  const chosen = new Uint8Array(model.variables + 1)
  const tried = new Uint8Array(model.variables + 1)

  const isChosen = (literal: Literal) => chosen[literal] === 1
  const isSafe = (literal: Literal) => countsOf[literal].every(({ held, max }) => held < max)

  function mark(literal: Literal, change: 1 | -1): void {
    chosen[literal] += change
    for (const count of countsOf[literal]) count.held += change
  }

  const raise = (older: Agenda, implication: Implication): Agenda => ({ implication, older })

  /** Returns whether to go on searching. */
  function extend(agenda: Agenda, demand: number): boolean {
    budget.spend()
    while (agenda?.implication.anyOf.some(isChosen)) agenda = agenda.older
    while (demand < demands.length && demands[demand].held >= demands[demand].min) demand++
    if (!agenda && demand === demands.length)
      return cutOf(model, isChosen) !== null || visit(model.decode(isChosen))

    const options = agenda ? agenda.implication.anyOf : demands[demand].literals
    const safe = options.filter((literal) => !tried[literal] && isSafe(literal))
    for (const literal of safe) {
      // It stays tried for the later options, so that no solution is reached twice.
      tried[literal] = 1
      mark(literal, 1)
      if (!extend(raisedBy[literal].reduceRight(raise, agenda), demand)) return false
      mark(literal, -1)
    }
    for (const literal of safe) tried[literal] = 0
    return true
  }

  extend(null, 0)
}
