import type { Budget } from '@main/solving/budget'
import { cutOf } from '@main/solving/connectivity'
import type { Literal, Model, Visit } from '@main/solving/model'
import type { Engine } from './engine'
import { byVariable, positiveModel } from './positive-model'

/** A rule and its undecided options, such as the digits left for a cell. */
interface Domain {
  options: readonly Literal[]
  min: number
  max: number
  /** The minimum applies only when this is true. */
  premise: Literal | null
  taken: number
  size: number
}

const domainOf = (options: readonly Literal[], min: number, max: number, premise: Literal | null) =>
  ({ options, min, max, premise, taken: 0, size: options.length }) satisfies Domain

class PropagatingSearch {
  private readonly domains: Domain[]
  private readonly demands: Domain[]
  private readonly offering: Domain[][]
  private readonly raisedBy: Domain[][]
  /** 1 for true, -1 for false and 0 for undecided. */
  private readonly values: Int8Array
  private readonly trail: number[] = []
  private readonly chosen: number[] = []

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    const counts = model.counts.map(({ literals, min, max }) => domainOf(literals, min, max, null))
    const implied = model.implications.map(({ premise, anyOf }) =>
      domainOf(anyOf, 1, anyOf.length + 1, premise),
    )
    this.domains = [...counts, ...implied]
    this.demands = counts.filter(({ min }) => min > 0)
    this.offering = byVariable(model, this.domains, ({ options }) => options)
    this.raisedBy = byVariable(model, implied, ({ premise }) => (premise ? [premise] : []))
    this.values = new Int8Array(model.variables + 1)
  }

  private readonly isTrue = (literal: Literal) => this.values[literal] > 0

  solve(visit: Visit): void {
    if (this.domains.every(this.revise) && this.propagate(0)) this.search(visit)
  }

  /** Returns whether to go on searching. The caller undoes what this leaves on the trail. */
  private search(visit: Visit): boolean {
    for (;;) {
      const option = this.smallestDomain()?.options.find((each) => this.values[each] === 0)
      if (!option)
        return cutOf(this.model, this.isTrue) !== null || visit(this.model.decode(this.isTrue))
      const mark = this.trail.length
      this.assign(option, 1)
      if (this.propagate(mark) && !this.search(visit)) return false
      this.undo(mark)
      this.assign(option, -1)
      if (!this.propagate(mark)) return true
    }
  }

  private smallestDomain(): Domain | undefined {
    let best: Domain | undefined
    const consider = (domain: Domain) => {
      if (domain.taken < domain.min && domain.size < (best?.size ?? Infinity)) best = domain
    }
    this.demands.forEach(consider)
    for (const variable of this.chosen) this.raisedBy[variable].forEach(consider)
    this.budget.spend(1 + (this.demands.length + this.chosen.length) / 100)
    return best
  }

  /** Draws the consequences of the trail from `from` on. False means a contradiction. */
  private propagate(from: number): boolean {
    for (let i = from; i < this.trail.length; i++) {
      this.budget.spend()
      const variable = this.trail[i]
      if (!this.offering[variable].every(this.revise)) return false
      if (this.values[variable] > 0 && !this.raisedBy[variable].every(this.revise)) return false
    }
    return true
  }

  private readonly revise = ({ options, min, max, premise, taken, size }: Domain): boolean => {
    if (taken > max) return false
    const applies = premise === null ? 1 : this.values[premise]
    if (taken + size < min) {
      if (premise !== null && applies === 0) this.assign(premise, -1)
      return applies <= 0
    }
    if (size > 0 && (taken === max || (applies > 0 && taken + size === min))) {
      const value = taken === max ? -1 : 1
      for (const option of options) if (this.values[option] === 0) this.assign(option, value)
    }
    return true
  }

  private assign(variable: number, value: 1 | -1): void {
    this.values[variable] = value
    this.trail.push(variable)
    if (value > 0) this.chosen.push(variable)
    this.recount(variable, 1)
  }

  private undo(mark: number): void {
    for (const variable of this.trail.splice(mark)) {
      this.recount(variable, -1)
      if (this.values[variable] > 0) this.chosen.pop()
      this.values[variable] = 0
    }
  }

  private recount(variable: number, change: 1 | -1): void {
    const taken = this.values[variable] > 0 ? change : 0
    for (const domain of this.offering[variable]) {
      domain.size -= change
      domain.taken += taken
    }
  }
}

export const propagateEngine: Engine = (encoding, { budget, visit }) => {
  budget.poll()
  new PropagatingSearch(positiveModel(encoding.model(budget)), budget).solve(visit)
}
