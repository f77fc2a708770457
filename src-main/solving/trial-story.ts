import { bitsOf, hasBit, hasOneBit, lowestBit } from '@shared/base/bits'
import { distinct, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import type { Candidate, Figure } from '@shared/puzzles/logic'
import { Budget } from './budget'
import type { Removals } from './reasoning'
import type { Consequence, Fault, SupposingWording, TrialRule } from './trial-rule'

/** A value that a cell lost to a settled peer. */
interface Taking {
  cell: number
  value: number
  source: number
}

/** What some cells come to, and why. With no `why` it needs none. */
interface Line {
  states: string[]
  why?: string
}

const EVERY_VALUE = ~0
/** The most cells that one line speaks of. */
const MOST_STATES = 4
/** A longer argument is told as it was found, since each move left out costs a replay. */
const MOST_TRIMMED = 24

/**
 * A what-if, played out again for a reader. Each rule is applied to the position that the lines
 * before it leave, with every settled digit gone from its peers, so each line is true as it stands.
 */
export class Story {
  readonly trial: Candidate[] = []
  /** The candidates of the real position whose absence it relies on. */
  readonly needs: Removals = []
  fault?: Fault
  private readonly position: Int32Array
  private readonly lines: Line[] = []
  private readonly takings: Taking[] = []
  /** Those that the argument needs, and that no line has mentioned yet. */
  private unsaid: Taking[] = []

  /** `isStrict` lets a rule do only what it still does in the position that is reached. */
  constructor(
    private readonly candidates: Int32Array,
    [cell, value]: Candidate,
    moves: readonly Consequence[],
    broken: TrialRule,
    private readonly wording: SupposingWording,
    isStrict: boolean,
  ) {
    this.position = candidates.with(cell, 1 << value)
    this.settle(cell)
    for (const move of moves) if (!this.fault) this.play(move, isStrict)
    if (!this.fault) this.end(broken, isStrict)
  }

  text(outcome: string): string[] {
    const [[cell, value]] = this.trial
    const moves = this.lines.map(({ states, why }, i) => {
      const reason = why === this.lines[i - 1]?.why ? ', likewise' : `, since ${why}`
      return `${i === 0 ? 'Then ' : ''}${listed(states)}${why ? reason : ''}.`
    })
    return [
      `Suppose ${this.wording.holding(cell, 1 << value)} (1).`,
      ...moves,
      `That ${this.fault?.text}, so ${outcome}.`,
    ]
  }

  /** In one clause, to follow "with 5 in r1c1,". The moves go without their reasons. */
  brief(): string {
    const states = this.lines.flatMap(({ states, why }) => (why ? states : []))
    const moves = listed(states.map((state) => state.replace(/ \(\d+\)$/, '')))
    return `${moves ? `${moves}, which` : 'that'} ${this.fault?.text}`
  }

  figure(cited: Cells): Figure {
    const { trial, candidates, position } = this
    const failure = this.fault?.cells ?? []
    const struck = distinct([...cited, ...failure]).flatMap((cell): Removals => {
      const lost = candidates[cell] & ~position[cell]
      return lost && !this.isTold(cell) ? [[cell, lost]] : []
    })
    return { trial, failure, ...(struck.length > 0 && { struck }) }
  }

  private isTold(cell: number): boolean {
    return this.trial.some(([each]) => each === cell)
  }

  /** Numbers a cell that has one value left, and takes that from its peers. */
  private settle(cell: number): void {
    const { position } = this
    const value = lowestBit(position[cell])
    this.trial.push([cell, value])
    const losers = (this.wording.peers?.(cell, value) ?? []).filter((peer) =>
      hasBit(position[peer], value),
    )
    for (const peer of losers) {
      position[peer] &= ~(1 << value)
      this.takings.push({ cell: peer, value, source: cell })
    }
    const emptied = losers.find((peer) => position[peer] === 0)
    if (emptied !== undefined) this.empty(emptied, this.takenFrom(emptied))
  }

  private empty(cell: number, why: string): void {
    this.needs.push([cell, EVERY_VALUE])
    const text = `leaves nothing for ${this.wording.nameOfCell(cell)}, since ${why}`
    this.fault = { text, cells: [cell] }
  }

  private takenFrom(cell: number): string {
    const { nameOfCell, link } = this.wording
    const own = this.takings.filter((taking) => taking.cell === cell)
    return listed(
      own.map(({ source, value }, i) =>
        [nameOfCell(source), i === 0 && 'takes', 'its', value, link?.(source, cell)]
          .filter(Boolean)
          .join(' '),
      ),
    )
  }

  private say(cell: number, why: string): void {
    const { position, lines } = this
    const isSettled = hasOneBit(position[cell])
    const number = isSettled ? ` (${this.trial.length + 1})` : ''
    const state = this.wording.holding(cell, position[cell]) + number
    const last = lines.at(-1)
    if (last?.why === why && last.states.length < MOST_STATES) last.states.push(state)
    else lines.push({ states: [state], why })
    this.needs.push([cell, EVERY_VALUE])
    this.unsaid = this.unsaid.filter((taking) => taking.cell !== cell)
    if (isSettled) this.settle(cell)
  }

  /** Says what a rule's cells have lost to their peers, before the rule relies on it. */
  private recall(rule: TrialRule, digits: number): void {
    const { nameOfCell, link } = this.wording
    this.needs.push(...rule.cells.map((cell): Removals[number] => [cell, digits]))
    // In a house, only a loss that is not plain to see is worth the words.
    const due = this.unsaid.filter(
      ({ cell, source }) => rule.cells.includes(cell) && (!rule.house || link?.(source, cell)),
    )
    this.unsaid = this.unsaid.filter((taking) => !due.includes(taking))
    const alike = groupBy(due, ({ source, cell }) => `${source} ${link?.(source, cell)}`)
    const states = [...alike.values()].map((some) => {
      const [{ source, value, cell }] = some
      const losers = listed(some.map((each) => nameOfCell(each.cell)))
      return `${nameOfCell(source)} rules ${value} out of ${losers} ${link?.(source, cell) ?? ''}`.trim()
    })
    this.lines.push(...states.map((state) => ({ states: [state] })))
  }

  private play({ cell, lost, rule }: Consequence, isStrict: boolean): void {
    const { position } = this
    const isDue = () => !this.fault && (position[cell] & lost) !== 0
    if (rule.house && isDue()) this.fill(rule, cell, isDue)
    if (rule.isRoutine && isDue())
      this.tell(rule.cells.filter((other) => other !== cell && position[other] & lost))
    const isSpokenFor = rule.house || rule.isRoutine
    if (isDue() && !(isStrict && isSpokenFor)) return this.apply(rule, cell, isStrict ? 0 : lost)
    if (this.fault || this.isTold(cell)) return
    if (hasOneBit(position[cell])) return this.say(cell, this.takenFrom(cell))
    this.unsaid.push(
      ...this.takings.filter((each) => each.cell === cell && hasBit(lost, each.value)),
    )
  }

  /** Settles a house's cells one by one, `first` as soon as it can be, for as long as that is wanted. */
  private fill(rule: TrialRule, first: number, isWanted: () => boolean): void {
    const { position, candidates } = this
    const { cells, house } = rule
    const loneIn = (cell: number) =>
      cells.reduce(
        (left, other) => (other === cell ? left : left & ~position[other]),
        position[cell] & (house?.digits ?? 0),
      )
    while (!this.fault && isWanted()) {
      const open = [first, ...cells].filter(
        (cell) => !this.isTold(cell) && !hasOneBit(candidates[cell]),
      )
      const cell = open.find((each) => hasOneBit(position[each]) || loneIn(each))
      const lone = cell === undefined ? 0 : loneIn(cell)
      if (this.missingFrom(rule) || (lone && !hasOneBit(lone))) return this.break(rule)
      if (cell === undefined) return
      if (hasOneBit(position[cell])) this.say(cell, this.takenFrom(cell))
      else {
        this.recall(rule, (position[cell] = lone))
        this.say(cell, `${lowestBit(lone)} has no other place in ${house?.name}`)
      }
    }
  }

  /** Numbers those of some cells that their peers have left one value, until that fails. */
  private tell(cells: Cells): void {
    const { position, candidates } = this
    for (const cell of cells)
      if (
        !this.fault &&
        hasOneBit(position[cell]) &&
        !hasOneBit(candidates[cell]) &&
        !this.isTold(cell)
      )
        this.say(cell, this.takenFrom(cell))
  }

  private missingFrom({ cells, house }: TrialRule): number {
    return cells.reduce((left, cell) => left & ~this.position[cell], house?.digits ?? 0)
  }

  /** `proved` is what the cell is known to lose, whatever the rule finds now. */
  private apply(rule: TrialRule, cell: number, proved: number): void {
    const { position } = this
    const removed = rule.removals(position, new Budget())
    if (!removed) return this.break(rule)
    const lost = removed.reduce((all, [at, values]) => all | (at === cell ? values : 0), proved)
    if ((position[cell] & lost) === 0) return
    const left = position[cell] & ~lost
    const why = rule.argument?.(position, [[cell, position[cell] & lost]]) ?? rule.reason
    this.recall(rule, EVERY_VALUE)
    position[cell] = left
    if (left === 0) this.empty(cell, why)
    else this.say(cell, why)
  }

  private end(broken: TrialRule, isStrict: boolean): void {
    const { position } = this
    if (broken.house) this.fill(broken, broken.cells[0], () => true)
    if (broken.isRoutine) {
      const isRepeated = (cell: number) =>
        broken.cells.some((other) => other !== cell && position[other] === position[cell])
      this.tell([...broken.cells.filter(isRepeated), ...broken.cells])
    }
    if (this.fault || (broken.isRoutine && isStrict)) return
    const removed = broken.removals(position, new Budget())
    const [emptied] = removed?.find(([cell, lost]) => (position[cell] & ~lost) === 0) ?? []
    if (emptied !== undefined) this.apply(broken, emptied, 0)
    else if (!removed || !isStrict) this.break(broken)
  }

  private break(rule: TrialRule): void {
    const { cells, house, reason } = rule
    const missing = this.missingFrom(rule)
    this.recall(rule, missing & -missing || EVERY_VALUE)
    this.fault = (house && this.houseFault(cells, house, missing)) ??
      rule.fault?.(this.position) ?? { text: `breaks the rule that ${reason}`, cells }
  }

  private houseFault(cells: Cells, house: NonNullable<TrialRule['house']>, missing: number) {
    if (missing)
      return { text: `leaves no place for ${lowestBit(missing)} in ${house.name}`, cells }
    const placesOf = (digit: number) => cells.filter((cell) => hasBit(this.position[cell], digit))
    const lone = bitsOf(house.digits).filter((digit) => placesOf(digit).length === 1)
    const [cell, digits] =
      [...groupBy(lone, (digit) => placesOf(digit)[0])].find(([, { length }]) => length > 1) ?? []
    if (cell === undefined || !digits) return undefined
    const name = this.wording.nameOfCell(cell)
    return { text: `leaves only ${name} for the ${listed(digits)} of ${house.name}`, cells }
  }
}

/** Tells a what-if without the moves that it can do without, once routine losses come at once. */
export function storyOf(
  candidates: Int32Array,
  supposed: Candidate,
  moves: readonly Consequence[],
  broken: TrialRule,
  wording: SupposingWording,
): Story {
  const told = (some: readonly Consequence[], isStrict: boolean) =>
    new Story(candidates, supposed, some, broken, wording, isStrict)
  if (!wording.peers || moves.length > MOST_TRIMMED || !told(moves, true).fault)
    return told(moves, false)
  const spoken = told(moves, true).trial.map(([cell]) => cell)
  let kept = moves
  for (const cell of distinct(moves.map((move) => move.cell)).reverse()) {
    // A routine loss that settles nothing costs no line of its own, and may have to be mentioned.
    const fewer = kept.filter(
      (move) => move.cell !== cell || (move.rule.isRoutine && !spoken.includes(cell)),
    )
    if (fewer.length < kept.length && told(fewer, true).fault) kept = fewer
  }
  return told(kept, true)
}
