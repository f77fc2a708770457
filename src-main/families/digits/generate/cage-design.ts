import { hasOneBit, lowestBit } from '@shared/base/bits'
import { neighbourTable, square } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import type { Cells } from '@shared/board/values'
import { clueCell, type Cage } from '@shared/constraints/cage/cage'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import type { Verdict } from '@shared/puzzles/verdict'
import { logicFor } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { nextMove, solveByLogic, type Effect, type Reasoner } from '@main/solving/reasoning'
import { carve, type Carving } from './cage-carving'

/** How to cage a board around its answer. Whatever else is on the board is the caller's to keep. */
export interface CagePlan<C extends Cage> extends Carving {
  /** The most cages that may have one cell. */
  singles: number
  /** A cage with a clue that the answer meets, chosen to go well with the `others`. */
  clue(cells: number[], others: readonly C[]): C
  /** Whether the cages make a board worth having, logic aside. */
  isBalanced?(cages: readonly C[]): boolean
  reason(cages: C[]): Reasoner
  verdict(cages: C[], budget: Budget): Verdict
}

/** How far each stage goes, before a fresh answer is the better bet. */
const LIMITS = {
  /** Redrawings to be rid of single cells, and to use every operator. */
  tidying: 200,
  /** Redrawings to get past one stall, and runs from the start. */
  unstalling: 60,
  rounds: 40,
  /** Redrawings to reach the level asked. */
  hardening: 150,
  /** Work to prove a board unique, for each digit of each cell. */
  proofWork: 60,
}

const singlesIn = <C extends Cage>(cages: readonly C[]) =>
  cages.filter(({ cells }) => cells.length === 1)

export const byClueCell = (a: Cage, b: Cage): number => clueCell(a) - clueCell(b)

function effectReaching(candidates: Int32Array): Effect {
  const effect: Required<Effect> = { placed: [], removed: [] }
  candidates.forEach((mask, cell) => {
    if (hasOneBit(mask)) effect.placed.push([cell, lowestBit(mask)])
    else effect.removed.push([cell, ~mask])
  })
  return effect
}

/** Redraws cages a few at a time until they are as hard as asked. The answer never changes. */
export class CageDesigner<C extends Cage> {
  constructor(
    private readonly plan: CagePlan<C>,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  /** Cages that cover `cells`, or null if this try did not come off. */
  cover(cells: Cells, wanted?: Difficulty): C[] | null {
    const drawn = this.tidied(this.withCages([], cells))
    const solved = drawn && this.solvable(drawn, wanted ?? 'medium')
    if (!solved) return null
    const { cages, needed } = solved
    const made = !wanted || needed === wanted ? cages : this.hardened(cages, needed, wanted)
    return made && made.toSorted(byClueCell)
  }

  /** The cages with a few of them cut afresh, or null if that spoils the board. */
  varied(cages: readonly C[]): C[] | null {
    const next = this.redrawn(cages, this.random.pick(cages))
    return this.isTidy(next) && this.isUnique(next) ? next : null
  }

  private withCages(others: readonly C[], cells: Cells): C[] {
    const cages = [...others]
    this.budget.spend(5 + 2 * cells.length)
    for (const group of carve(cells, this.plan, this.random))
      cages.push(this.plan.clue(group, cages))
    return cages
  }

  /** Cuts one cage and some of its neighbours afresh. */
  private redrawn(cages: readonly C[], cage: C): C[] {
    const neighbours = neighbourTable(square(this.plan.size))
    const border = new Set(cage.cells.flatMap((cell) => neighbours[cell]))
    const touching = cages.filter((each) => each !== cage && each.cells.some((c) => border.has(c)))
    const old = [cage, ...this.random.shuffled(touching).slice(0, this.random.below(3))]
    return this.withCages(
      cages.filter((each) => !old.includes(each)),
      old.flatMap(({ cells }) => cells),
    )
  }

  private isTidy(cages: readonly C[]): boolean {
    return singlesIn(cages).length <= this.plan.singles && (this.plan.isBalanced?.(cages) ?? true)
  }

  private tidied(cages: C[]): C[] | null {
    for (let tries = 0; tries < LIMITS.tidying; tries++) {
      if (this.isTidy(cages)) return cages
      const singles = singlesIn(cages)
      const next = this.redrawn(
        cages,
        this.random.pick(singles.length > this.plan.singles ? singles : cages),
      )
      if (singlesIn(next).length <= Math.max(singles.length, this.plan.singles)) cages = next
    }
    return null
  }

  /** A board that is slow to prove is passed over, since there are plenty that are not. */
  private isUnique(cages: C[]): boolean {
    const limits = { work: LIMITS.proofWork * this.plan.size ** 3 }
    return this.budget.attempt(limits, (share) => this.plan.verdict(cages, share)) === 'unique'
  }

  private reason(cages: C[], position: Effect = {}): Reasoner {
    this.budget.spend(this.plan.size ** 2 + 3 * cages.length)
    const reasoner = this.plan.reason(cages)
    reasoner.apply(position)
    return reasoner
  }

  /**
   * Where logic stalls, redraws a cage and carries on from there. That may undo an earlier step,
   * so each round ends with a run from the start.
   */
  private solvable(cages: C[], wanted: Difficulty): { cages: C[]; needed: Difficulty } | null {
    const ceiling = logicFor(wanted)
    for (let round = 0; round < LIMITS.rounds; round++) {
      let reasoner = this.reason(cages)
      const needed = solveByLogic(reasoner, this.budget, ceiling)
      if (needed) return { cages, needed }
      if (wanted === 'insane' && this.isUnique(cages)) return { cages, needed: wanted }
      do {
        const freed = this.unstalled(cages, reasoner.candidates, ceiling)
        if (!freed) return null
        ;({ cages, reasoner } = freed)
      } while (!solveByLogic(reasoner, this.budget, ceiling))
    }
    return null
  }

  private unstalled(cages: C[], known: Int32Array, ceiling: Difficulty) {
    const openIn = ({ cells }: C) => cells.filter((cell) => !hasOneBit(known[cell])).length
    const position = effectReaching(known)
    // A cage with every cell open has done the least so far, so it is the least missed.
    const idleness = (cage: C) => (openIn(cage) / cage.cells.length) ** 3
    const glance = ceiling === 'easy' ? 'easy' : 'medium'
    for (let tries = 0; tries < LIMITS.unstalling; tries++) {
      const next = this.redrawn(cages, this.random.weighted(cages, idleness))
      if (!this.isTidy(next)) continue
      // The cages that stay have nothing more to say, so the fresh ones are tried alone.
      const fresh = next.filter((cage) => !cages.includes(cage))
      if (nextMove(this.reason(fresh, position), this.budget, glance))
        return { cages: next, reasoner: this.reason(next, position) }
    }
    return null
  }

  /** Wanders among boards that logic can finish, never to an easier one. */
  private hardened(cages: C[], reached: Difficulty, wanted: Difficulty) {
    for (let tries = 0; tries < LIMITS.hardening; tries++) {
      const next = this.varied(cages)
      if (!next) continue
      const needed = solveByLogic(this.reason(next), this.budget, logicFor(wanted)) ?? 'insane'
      if (needed === wanted) return next
      if (needed !== 'insane' && rankOf(needed) >= rankOf(reached))
        [cages, reached] = [next, needed]
    }
    return null
  }
}
