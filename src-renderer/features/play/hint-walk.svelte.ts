import { fillingAfter, type Hint, type Step } from '@shared/puzzles/logic'
import { drawnHint } from './hint-drawing'
import type { Game } from './game.svelte'

/** A hint, as the player goes through its steps. */
export class HintWalk {
  index = $state(0)

  constructor(
    readonly game: Game,
    readonly hint: Hint,
  ) {}

  get step(): Step | undefined {
    return this.hint.steps[this.index]
  }

  /** The step on the player's board, with these notes in place of the player's own. */
  drawn(notes = this.game.marks.notes) {
    const { game, step } = this
    const marks = { values: game.marks.values, notes }
    return step && drawnHint(game.puzzle, step, marks, this.candidatesAfter(this.index))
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
