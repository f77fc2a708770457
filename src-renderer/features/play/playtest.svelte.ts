import { untrack } from 'svelte'
import type { Marks } from '@shared/input/play'
import { fillingAfter, type Hint } from '@shared/puzzles/logic'
import { live } from '@renderer/analysis/live.svelte'
import { Query } from '@renderer/analysis/query.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { Game } from './game.svelte'

class Playtest {
  showsPossible = $state(false)
  private hintedMarks = $state.raw<Marks>()

  /** Kept while the board stays the same, so that leaving the tab loses no progress. */
  private readonly attempt = $derived(
    live.colouredKey ? untrack(() => new Game(doc.selected)) : undefined,
  )
  readonly game = $derived(view.tab === 'play' ? this.attempt : undefined)

  readonly wantsHint = $derived(this.game !== undefined && this.hintedMarks === this.game.marks)

  readonly advice = new Query<Hint>(
    () => (this.wantsHint || this.showsPossible) && this.game?.marks,
    ({ signal }) => {
      const { puzzle, marks, play } = this.game as Game
      return runJob(
        'hint',
        {
          puzzle,
          entries: play.entries(puzzle, marks),
          values: marks.values,
          notes: marks.notes,
          letters: view.hasLetters,
        },
        { signal },
      )
    },
  )

  readonly hint = $derived(this.wantsHint ? this.advice.value : undefined)
  stepIndex = $derived(this.hint ? 0 : -1)
  readonly step = $derived(this.hint?.steps[this.stepIndex])

  /** Each cell's candidates once the hint has taken so many of its steps. */
  candidatesAfter(count: number): ArrayLike<number> {
    const { start = [], steps = [] } = this.hint ?? {}
    return fillingAfter(start, steps.slice(0, count)).notes
  }

  /** Pencils in what the hint's steps leave, up to the one that is shown. */
  applyEliminations(): void {
    const { game, hint, stepIndex } = this
    if (!game || !hint) return
    const left = this.candidatesAfter(stepIndex + 1)
    const notes = [...game.marks.notes]
    for (const { removed } of hint.steps.slice(0, stepIndex + 1))
      for (const [cell] of removed) notes[cell] = left[cell]
    game.change({ ...game.marks, notes })
  }

  askForHint(): void {
    this.hintedMarks = this.game?.marks
  }
}

export const playtest = new Playtest()
