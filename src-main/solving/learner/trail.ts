/**
 * Assignments and what follows from them. A literal here is a code: twice its variable, plus one
 * for "not", so `code ^ 1` negates it. Nothing in `propagate` allocates unless it meets a conflict.
 */

export const TRUE = 1
export const FALSE = -1

export const codeOf = (literal: number): number => (literal > 0 ? 2 * literal : 1 - 2 * literal)

export class Clause {
  deleted = false
  /** The first two codes are watched. `glue` is 0 for a clause that must be kept. */
  constructor(
    readonly codes: number[],
    readonly glue = 0,
  ) {}
}

/** No more than `max` of the codes are true. */
class Limit {
  trueCount = 0
  constructor(
    readonly codes: number[],
    readonly max: number,
  ) {}
}

/** A number stands for a two-literal clause, and is the code of its false literal. */
type Reason = Clause | Limit | number | null

export class Trail {
  readonly truth: Int8Array
  readonly level: Int32Array
  readonly reason: Reason[]
  readonly codes: Int32Array
  readonly levelStarts: number[] = []
  length = 0
  /** Literals propagated so far, as a measure of work. */
  steps = 0

  private head = 0
  private readonly position: Int32Array
  /** Each list is indexed by the code whose becoming true makes it matter. */
  private readonly implied: (number[] | undefined)[]
  private readonly rivals: (number[][] | undefined)[]
  private readonly limits: (Limit[] | undefined)[]
  private readonly watchers: (Clause[] | undefined)[]

  constructor(variables: number) {
    const codes = 2 * variables + 2
    this.truth = new Int8Array(codes)
    this.level = new Int32Array(variables + 1)
    this.position = new Int32Array(variables + 1)
    this.codes = new Int32Array(variables + 1)
    this.reason = new Array<Reason>(variables + 1).fill(null)
    this.implied = new Array<undefined>(codes).fill(undefined)
    this.rivals = new Array<undefined>(codes).fill(undefined)
    this.limits = new Array<undefined>(codes).fill(undefined)
    this.watchers = new Array<undefined>(codes).fill(undefined)
  }

  assign(code: number, reason: Reason): void {
    const variable = code >> 1
    this.truth[code] = TRUE
    this.truth[code ^ 1] = FALSE
    this.level[variable] = this.levelStarts.length
    this.reason[variable] = reason
    this.position[variable] = this.length
    this.codes[this.length++] = code
  }

  /** Watches a clause of two or more codes, and returns it as a reason for the first. */
  attach(codes: number[], glue = 0): Clause | number {
    if (codes.length === 2) {
      ;(this.implied[codes[0] ^ 1] ??= []).push(codes[1])
      ;(this.implied[codes[1] ^ 1] ??= []).push(codes[0])
      return codes[1]
    }
    const clause = new Clause(codes, glue)
    ;(this.watchers[codes[0] ^ 1] ??= []).push(clause)
    ;(this.watchers[codes[1] ^ 1] ??= []).push(clause)
    return clause
  }

  /** Must come before the first `propagate`. */
  attachLimit(codes: number[], max: number): void {
    const limit = new Limit(codes, max)
    for (const code of codes) {
      if (max === 1) (this.rivals[code] ??= []).push(codes)
      else (this.limits[code] ??= []).push(limit)
    }
  }

  /** Returns a clause whose literals are all false, or null when nothing more follows. */
  propagate(): number[] | null {
    while (this.head < this.length) {
      const code = this.codes[this.head++]
      this.steps++
      const conflict = this.countLimits(code) ?? this.followPairs(code) ?? this.visitWatchers(code)
      if (conflict) return conflict
    }
    return null
  }

  /** The false literals that forced a variable. The list may also hold the variable itself. */
  explain(variable: number): number[] {
    const reason = this.reason[variable]
    if (reason instanceof Clause) return reason.codes
    if (reason instanceof Limit) return this.negatedTrue(reason, this.position[variable])
    return reason === null ? [] : [reason]
  }

  /** Unassigns the newest literal and returns it. */
  pop(): number {
    const code = this.codes[--this.length]
    this.truth[code] = this.truth[code ^ 1] = 0
    if (this.head > this.length) {
      this.head = this.length
      const limits = this.limits[code]
      if (limits) for (const limit of limits) limit.trueCount--
    }
    return code
  }

  private negatedTrue(limit: Limit, before: number): number[] {
    const negated: number[] = []
    for (const code of limit.codes) {
      if (this.truth[code] === TRUE && this.position[code >> 1] < before) negated.push(code ^ 1)
    }
    return negated
  }

  private countLimits(code: number): number[] | null {
    const limits = this.limits[code]
    if (!limits) return null
    let broken: Limit | null = null
    // Every count goes up even after a conflict, because `pop` takes every one down.
    for (const limit of limits) {
      if (++limit.trueCount > limit.max) broken = limit
      if (broken || limit.trueCount < limit.max) continue
      for (const other of limit.codes) if (this.truth[other] === 0) this.assign(other ^ 1, limit)
    }
    return broken && this.negatedTrue(broken, this.head)
  }

  private followPairs(code: number): number[] | null {
    const { truth } = this
    const implied = this.implied[code]
    if (implied) {
      for (let i = 0; i < implied.length; i++) {
        const other = implied[i]
        if (truth[other] === FALSE) return [code ^ 1, other]
        if (truth[other] === 0) this.assign(other, code ^ 1)
      }
    }
    const groups = this.rivals[code]
    if (!groups) return null
    for (let g = 0; g < groups.length; g++) {
      const group = groups[g]
      for (let i = 0; i < group.length; i++) {
        const other = group[i]
        if (truth[other] === 0) this.assign(other ^ 1, code ^ 1)
        else if (truth[other] === TRUE && other !== code) return [code ^ 1, other ^ 1]
      }
    }
    return null
  }

  private visitWatchers(code: number): number[] | null {
    const watchers = this.watchers[code]
    if (!watchers) return null
    const { truth } = this
    const falsified = code ^ 1
    let conflict: number[] | null = null
    let kept = 0
    for (let i = 0; i < watchers.length; i++) {
      const clause = watchers[i]
      if (clause.deleted) continue
      const { codes } = clause
      const other = codes[0] === falsified ? codes[1] : codes[0]
      if (conflict === null && truth[other] !== TRUE) {
        codes[0] = other
        let next = 2
        while (next < codes.length && truth[codes[next]] === FALSE) next++
        if (next < codes.length) {
          codes[1] = codes[next]
          codes[next] = falsified
          ;(this.watchers[codes[1] ^ 1] ??= []).push(clause)
          continue
        }
        codes[1] = falsified
        if (truth[other] === FALSE) conflict = codes
        else this.assign(other, clause)
      }
      watchers[kept++] = clause
    }
    while (watchers.length > kept) watchers.pop()
    return conflict
  }
}
