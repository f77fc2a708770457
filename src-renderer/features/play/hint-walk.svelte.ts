import { memoizeWeakly } from '@shared/base/lists'
import { rulesOf } from '@shared/kinds'
import { fillingAfter, type Hint, type Step } from '@shared/puzzles/logic'
import { drawnStep, litCells } from '@renderer/ui/board/step'
import type { Game } from './game.svelte'

/** A hint, as the player goes through its steps. */
export class HintWalk {
  index = $state(0)
  /** The cell whose name the player is pointing at. */
  pointed = $state<number>()

  constructor(
    readonly game: Game,
    readonly hint: Hint,
  ) {}

  get step(): Step | undefined {
    return this.hint.steps[this.index]
  }

  goTo(index: number): void {
    this.index = index
    this.pointed = undefined
  }

  /** The step on the player's board, with the candidates of the cells that it speaks of. */
  drawn(own = this.game.marks.notes) {
    const {
      step,
      game: { puzzle, values },
    } = this
    if (!step) return undefined
    const candidates = this.candidatesAfter(this.index)
    const changed = step.placed.length > 0 && rulesOf(puzzle).notePlace ? step.placed : step.removed
    const notes = [...own]
    for (const cell of litCells(puzzle, step))
      notes[cell] = candidates[cell] & (notes[cell] | (step.about ?? candidates[cell]))
    for (const [cell] of changed) notes[cell] = candidates[cell]
    return drawnStep(puzzle, step, { values, notes }, this.pointed)
  }

  /** Pencils in what the steps leave, up to the one that is shown, and goes on from there. */
  applyEliminations(): void {
    const { game, hint, index } = this
    const left = this.candidatesAfter(index + 1)
    const notes = [...game.marks.notes]
    for (const { removed } of hint.steps.slice(0, index + 1))
      for (const [cell] of removed) notes[cell] = left[cell]
    game.change({ ...game.marks, notes })
    game.keepHint()
  }

  private candidatesAfter(count: number): ArrayLike<number> {
    return fillingAfter(this.hint.start, this.hint.steps.slice(0, count)).notes
  }
}

const walks = memoizeWeakly((game: Game) => memoizeWeakly((hint: Hint) => new HintWalk(game, hint)))

/** A hint that is closed and opened again goes on from where it was. */
export const walkOf = (game?: Game, hint?: Hint): HintWalk | undefined =>
  game?.wantsHint && hint ? walks(game)(hint) : undefined
