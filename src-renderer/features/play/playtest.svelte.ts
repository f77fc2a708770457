import { untrack } from 'svelte'
import { rulesOf } from '@shared/kinds'
import { hasUncheckedRules, settersAnswerOf } from '@shared/puzzles/house-rules'
import type { Hint } from '@shared/puzzles/logic'
import { live } from '@renderer/analysis/live.svelte'
import { Query } from '@renderer/analysis/query.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { Game } from './game.svelte'
import { walkOf } from './hint-walk.svelte'

class Playtest {
  showsPossible = $state(false)

  /** Kept while the board stays the same, so that leaving the tab loses no progress. */
  private readonly kept = $derived(
    live.colouredKey
      ? untrack(() => new Game(doc.selected, undefined, settersAnswerOf(doc.selected)))
      : undefined,
  )
  readonly game = $derived(view.tab === 'play' ? this.kept : undefined)

  private readonly proved = $derived(
    live.judgement?.verdict === 'unique' ? live.judgement.solutions[0] : undefined,
  )

  /** Known once the board is proved to have no other, or from the setter. */
  readonly answer = $derived.by(() => {
    const puzzle = this.game?.puzzle
    const solution = puzzle && (this.proved ?? settersAnswerOf(puzzle))
    return solution && rulesOf(puzzle).values(puzzle, solution)
  })

  /** Hints follow from the checked rules, which may not be the puzzle's. */
  readonly offersHints = $derived(
    this.game !== undefined && (this.proved !== undefined || !hasUncheckedRules(this.game.puzzle)),
  )

  readonly advice = new Query<Hint>(
    () => this.offersHints && (this.game?.wantsHint || this.showsPossible) && this.game?.marks,
    ({ signal }) => {
      const { puzzle, position } = this.game as Game
      return runJob('hint', { puzzle, ...position, letters: view.hasLetters }, { signal })
    },
  )

  readonly walk = $derived(walkOf(this.game, this.advice.value))
}

export const playtest = new Playtest()
