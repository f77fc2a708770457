import { hasOneBit, lowestBit, maskOf } from '@shared/base/bits'
import { range, sum } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { ARITHMETIC, type CluedCage } from '@shared/constraints/cage/cage'
import type { Budget } from '@main/solving/budget'
import {
  isListable,
  listFillings,
  markWithinReach,
  rivalsAmong,
  type Equation,
} from '@main/solving/equations'
import type { Removals } from '@main/solving/reasoning'
import { combinationsOf, weightsOf } from '../weights'
import { perState, type DigitState } from './state'

/** Fillings are listed once all the cells but the freest can be filled in this few ways. */
const MOST_TRIALS = 60_000
/** The same within a what-if, which lists them afresh at every turn. */
const MOST_TRIALS_SUPPOSED = 3000
const STEPS_PER_WORK = { listing: 80, sifting: 150 }

/** A clue holds if any of these does. Differences and quotients have one for each largest cell. */
function equationsOf({ cells, op, target }: CluedCage, size: number): Equation[] {
  if (op === '=' && cells.length > 1) return []
  const { digits, logarithms } = weightsOf(size)
  const equations: Equation[] = []
  for (const each of op === '?' ? ARITHMETIC : [op]) {
    const [weights, total] =
      each === '*' || each === '/' ? [logarithms, Math.log(target)] : [digits, target]
    if (each === '-' || each === '/') {
      for (const largest of target > size ? [] : cells)
        equations.push({
          weights,
          total,
          usable: ~0,
          signs: cells.map((cell) => (cell === largest ? 1 : -1)),
        })
    } else {
      const usable = each === '*' ? maskOf(range(size, 1).filter((d) => target % d === 0)) : ~0
      equations.push({ weights, total, usable, signs: cells.map(() => 1) })
    }
  }
  return equations
}

/** Keeps the fillings that fit the masks, and adds their digits to `support`. */
function sift(fillings: number[], masks: Int32Array, support: Int32Array, budget: Budget): void {
  const { length } = masks
  budget.spend(1 + Math.floor(fillings.length / STEPS_PER_WORK.sifting))
  let kept = 0
  for (let start = 0; start < fillings.length; start += length) {
    let fits = 0
    while (fits < length && (fillings[start + fits] & masks[fits]) !== 0) fits++
    if (fits < length) continue
    for (let i = 0; i < length; i++) support[i] |= fillings[kept++] = fillings[start + i]
  }
  fillings.length = kept
}

/**
 * The ways that some cells can still meet a clue. Too many to list are judged by their bounds, or
 * by their sets of digits if those all differ. Listing always says at least as much, and whether
 * it happens depends on no order of cells, so what is known only grows as a board is solved.
 */
export class CageOptions {
  /** For each position, the digits that some way puts there. */
  readonly support: Int32Array
  /** The live fillings, as `listFillings` lays them out. */
  fillings: number[] | null = null
  /** The digits that a cage too large to list must hold somewhere. */
  private needed = 0
  private readonly masks: Int32Array

  /** `distinctSum` is what the cells add up to, if that is all that their equations say. */
  constructor(
    private readonly state: DigitState,
    readonly cells: Cells,
    private readonly equations: readonly Equation[],
    private readonly distinctSum?: number,
  ) {
    this.support = new Int32Array(cells.length)
    this.masks = new Int32Array(cells.length).fill(-1)
  }

  /** Catches up with the candidates. */
  refresh(budget: Budget): this {
    const { cells, masks } = this
    const { candidates } = this.state
    let changed = 0
    for (let i = 0; i < cells.length; i++) {
      const mask = candidates[cells[i]]
      changed |= mask ^ masks[i]
      masks[i] = mask
    }
    if (changed === 0) return this
    this.support.fill(0)
    if (!this.fillings && isListable(masks, MOST_TRIALS)) this.fillings = this.listed(masks, budget)
    if (this.fillings) sift(this.fillings, masks, this.support, budget)
    else if (this.distinctSum !== undefined) this.siftSets(this.distinctSum, budget)
    else this.bound(budget)
    return this
  }

  /** What `support` would be with fewer candidates, as in a what-if. */
  supportIn(candidates: Int32Array, budget: Budget): Int32Array {
    const masks = this.masks.map((_, i) => candidates[this.cells[i]])
    const support = new Int32Array(masks.length)
    const { fillings } = this.refresh(budget)
    const isFew = fillings && fillings.length <= MOST_TRIALS_SUPPOSED
    const ways =
      !isFew && isListable(masks, MOST_TRIALS_SUPPOSED)
        ? this.listed(masks, budget)
        : fillings?.slice()
    if (ways) sift(ways, masks, support, budget)
    else for (const equation of this.equations) markWithinReach(equation, masks, support)
    return support
  }

  /** Which of `digits` every way puts in one of these positions. */
  certainAmong(positions: readonly number[], digits: number): number {
    const { fillings, support } = this
    if (!fillings) {
      const others = support.filter((_, i) => !positions.includes(i))
      const elsewhere = others.reduce((all, mask) => all | mask, 0)
      return digits & this.needed & ~elsewhere
    }
    for (let start = 0; start < fillings.length && digits !== 0; start += support.length) {
      let held = 0
      for (let i = 0; i < positions.length; i++) held |= fillings[start + positions[i]]
      digits &= held
    }
    return digits
  }

  /** Each listed way, as digits. */
  ways(): number[][] {
    const { length } = this.cells
    const digits = (this.fillings ?? []).map(lowestBit)
    return range(digits.length / length).map((i) => digits.slice(i * length, (i + 1) * length))
  }

  private listed(masks: Int32Array, budget: Budget): number[] {
    const { cells, equations, state } = this
    const rivals = rivalsAmong(cells, (a, b) => state.sees(a, b))
    const fillings: number[] = []
    const steps = sum(equations.map((each) => listFillings(each, masks, rivals, fillings)))
    budget.spend(equations.length + Math.floor((steps + fillings.length) / STEPS_PER_WORK.listing))
    return fillings
  }

  private siftSets(total: number, budget: Budget): void {
    const { masks, support } = this
    const sets = combinationsOf(this.state.size)[masks.length]?.[total] ?? []
    budget.spend(1 + (sets.length >> 3))
    const open = masks.reduce((all, mask) => all | mask, 0)
    const placed = masks.reduce((all, mask) => all | (hasOneBit(mask) ? mask : 0), 0)
    this.needed = open
    for (const set of sets) {
      if (((set & ~open) | (placed & ~set)) !== 0 || masks.some((mask) => !(mask & set))) continue
      this.needed &= set
      masks.forEach((mask, i) => (support[i] |= mask & set))
    }
  }

  private bound(budget: Budget): void {
    for (const equation of this.equations) {
      budget.spend(1 + (this.cells.length >> 3))
      markWithinReach(equation, this.masks, this.support)
    }
  }
}

export class LiveCage extends CageOptions {
  constructor(
    state: DigitState,
    readonly clue: CluedCage,
  ) {
    const { cells, op, target } = clue
    const isDistinctSum = op === '+' && state.geometry.peers.allDiffer(cells)
    super(state, cells, equationsOf(clue, state.size), isDistinctSum ? target : undefined)
  }
}

/** A state's cages, shared by all its techniques. */
export const cagesOf = perState((state: DigitState) =>
  state.board.cages.map((clue) => new LiveCage(state, clue)),
)

/** What each cell would lose if it kept only `kept(position)`, or null if none would lose any. */
export function lossesOf(
  candidates: Int32Array,
  cells: Cells,
  kept: (position: number) => number,
): Removals | null {
  let losses: Removals | null = null
  for (let i = 0; i < cells.length; i++) {
    const lost = candidates[cells[i]] & ~kept(i)
    if (lost !== 0) (losses ??= []).push([cells[i], lost])
  }
  return losses
}
