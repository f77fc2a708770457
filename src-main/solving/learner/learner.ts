import type { Budget } from '../budget'
import { clauseOf, negated, type Assignment, type Literal, type Model } from '../model'
import { Joining } from './joining'
import { Clause, codeOf, FALSE, Trail, TRUE } from './trail'
import { VariableOrder } from './variable-order'

/**
 * Reasoning that clauses do badly, such as counting. Given a part-made assignment, it returns a
 * clause that holds in every solution and whose literals are all false now, or null.
 */
export type Refuter = (isTrue: Assignment) => Literal[] | null

const RESTART_CONFLICTS = 60
/** A connection is walked whole, so it waits for a few decisions at a time. */
const TURNS_BETWEEN_JOININGS = 3
const FIRST_CLEAN_UP = 1500
const CLAUSES_BETWEEN_CHECKS = 1024

/** The sequence 1, 1, 2, 1, 1, 2, 4, …, from index 1. */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index))
  return index === 2 * half - 1 ? half : luby(index - half + 1)
}

/** A conflict-driven clause-learning solver with native counting constraints. */
export class Learner {
  private readonly trail: Trail
  private readonly order: VariableOrder
  private readonly lastSign: Uint8Array
  private readonly seen: Uint8Array
  private learned: Clause[] = []
  private cleanUpAt = FIRST_CLEAN_UP
  private turns = 0
  private conflicts = 0
  /** For each level, the last conflict whose clause had a literal of it. */
  private readonly lastMet: Int32Array
  private impossible = false
  private readonly joinings: Joining[]

  constructor(
    model: Pick<Model, 'variables' | 'counts' | 'implications' | 'connections'>,
    private readonly refute?: Refuter,
    budget?: Budget,
  ) {
    this.joinings = model.connections.map((connection) => new Joining(connection))
    this.trail = new Trail(model.variables)
    this.order = new VariableOrder(model.variables)
    this.lastSign = new Uint8Array(model.variables + 1)
    this.lastMet = new Int32Array(model.variables + 1)
    this.seen = new Uint8Array(model.variables + 1)
    for (const { literals, min, max } of model.counts) {
      budget?.checkClock()
      this.addLimit(literals, max)
      if (min === 1) this.addClause(literals)
      else if (min > 1) this.addLimit(negated(literals), literals.length - min)
      // Until conflicts say otherwise, start where the choice is narrowest.
      if (min === 0) continue
      for (const literal of literals) this.order.bump(Math.abs(literal), 1 / literals.length ** 2)
    }
    model.implications.forEach((implication, i) => {
      if (i % CLAUSES_BETWEEN_CHECKS === 0) budget?.checkClock()
      this.addClause(clauseOf(implication))
    })
  }

  /** After `solve` returns true, this reads the assignment that it found. */
  readonly isTrue: Assignment = (literal) => this.trail.truth[codeOf(literal)] === TRUE

  addClause(literals: readonly Literal[]): void {
    this.backtrack(0)
    const codes: number[] = []
    for (const literal of literals) {
      const code = codeOf(literal)
      if (this.trail.truth[code] === TRUE) return
      if (this.trail.truth[code] !== FALSE) codes.push(code)
    }
    if (codes.length === 0) this.impossible = true
    else if (codes.length === 1) this.trail.assign(codes[0], null)
    else this.trail.attach(codes)
  }

  /** Which way to try a variable first, and how much sooner than the others. */
  prefer(literal: Literal, urgency = 0): void {
    this.backtrack(0)
    if (urgency > 0) this.order.bump(Math.abs(literal), urgency)
    this.lastSign[Math.abs(literal)] = literal > 0 ? 0 : 1
  }

  /** Whether there is a solution in which all the assumptions hold. */
  solve(budget: Budget, assumptions: readonly Literal[] = []): boolean {
    const { trail } = this
    this.backtrack(0)
    let restarts = 1
    let conflictsLeft = RESTART_CONFLICTS
    while (!this.impossible) {
      const conflict = this.propagate() ?? this.refute?.(this.isTrue)?.map(codeOf)
      budget.spend(2 + (trail.steps >> 4))
      trail.steps = 0
      if (conflict) {
        this.learnFrom(conflict)
        conflictsLeft--
      } else if (conflictsLeft <= 0) {
        conflictsLeft = RESTART_CONFLICTS * luby(++restarts)
        this.backtrack(0)
        if (this.learned.length > this.cleanUpAt) this.forgetWeakClauses()
      } else if (trail.levelStarts.length < assumptions.length) {
        const code = codeOf(assumptions[trail.levelStarts.length])
        if (trail.truth[code] === FALSE) return false
        trail.levelStarts.push(trail.length)
        if (trail.truth[code] !== TRUE) trail.assign(code, null)
      } else if (!this.decide()) {
        return true
      }
    }
    return false
  }

  private addLimit(literals: readonly Literal[], max: number): void {
    if (max < 0) this.impossible = true
    else if (max === 0) for (const literal of literals) this.addClause([-literal])
    else if (max > 1 && max === literals.length - 1) this.addClause(negated(literals))
    else if (max < literals.length) this.trail.attachLimit(literals.map(codeOf), max)
  }

  /** Clauses and connections take turns until neither has more to say. */
  private propagate(): number[] | null {
    const { trail, joinings } = this
    for (;;) {
      let conflict = trail.propagate()
      const { length } = trail
      const isDue = ++this.turns % TURNS_BETWEEN_JOININGS === 0 || length === this.seen.length - 1
      for (let i = 0; isDue && i < joinings.length && !conflict; i++)
        conflict = joinings[i].propagate(trail)
      if (conflict || trail.length === length) return conflict
    }
  }

  private decide(): boolean {
    const { trail } = this
    let variable = this.order.pop()
    while (variable !== 0 && trail.truth[2 * variable] !== 0) variable = this.order.pop()
    if (variable === 0) return false
    trail.levelStarts.push(trail.length)
    trail.assign(2 * variable + this.lastSign[variable], null)
    return true
  }

  private backtrack(level: number): void {
    const { trail } = this
    if (trail.levelStarts.length <= level) return
    const start = trail.levelStarts[level]
    trail.levelStarts.length = level
    while (trail.length > start) {
      const code = trail.pop()
      this.lastSign[code >> 1] = code & 1
      this.order.insert(code >> 1)
    }
  }

  private learnFrom(conflict: number[]): void {
    const { trail } = this
    const levelOf = (code: number) => trail.level[code >> 1]
    // A refuter may notice a conflict some levels after it arose.
    const conflictLevel = conflict.reduce((level, code) => Math.max(level, levelOf(code)), 0)
    if (conflictLevel === 0) {
      this.impossible = true
      return
    }
    this.backtrack(conflictLevel)
    const codes = this.firstUniqueImplication(conflict)
    // The clause's glue is how many levels it spans, and its second literal is from the latest.
    const conflictNumber = ++this.conflicts
    let glue = 1
    for (let i = 1; i < codes.length; i++) {
      const level = levelOf(codes[i])
      if (this.lastMet[level] !== conflictNumber) glue++
      this.lastMet[level] = conflictNumber
      if (level > levelOf(codes[1])) [codes[1], codes[i]] = [codes[i], codes[1]]
    }
    this.backtrack(codes.length > 1 ? levelOf(codes[1]) : 0)
    const reason = codes.length > 1 ? trail.attach(codes, glue) : null
    if (reason instanceof Clause) this.learned.push(reason)
    trail.assign(codes[0], reason)
    this.order.decay()
  }

  /** Resolves the conflict until one literal of the current level is left, and puts that first. */
  private firstUniqueImplication(conflict: number[]): number[] {
    const { trail, seen } = this
    const earlier: number[] = []
    let pending = 0
    let index = trail.length
    let pivot = 0
    for (let causes = conflict; ; causes = trail.explain(pivot >> 1)) {
      for (const code of causes) {
        const variable = code >> 1
        if (code === pivot || seen[variable] || trail.level[variable] === 0) continue
        seen[variable] = 1
        this.order.bump(variable)
        if (trail.level[variable] === trail.levelStarts.length) pending++
        else earlier.push(code)
      }
      do pivot = trail.codes[--index]
      while (!seen[pivot >> 1])
      seen[pivot >> 1] = 0
      if (--pending === 0) break
    }
    const codes = [pivot ^ 1]
    for (const code of earlier) if (!this.isImpliedBySeen(code >> 1)) codes.push(code)
    for (const code of earlier) seen[code >> 1] = 0
    return codes
  }

  private isImpliedBySeen(variable: number): boolean {
    const { trail, seen } = this
    if (trail.reason[variable] === null) return false
    return trail.explain(variable).every((code) => seen[code >> 1] || trail.level[code >> 1] === 0)
  }

  private forgetWeakClauses(): void {
    this.learned.sort((a, b) => a.glue - b.glue || a.codes.length - b.codes.length)
    for (const clause of this.learned.splice(this.learned.length >> 1)) clause.deleted = true
    this.cleanUpAt += FIRST_CLEAN_UP / 5
  }
}
