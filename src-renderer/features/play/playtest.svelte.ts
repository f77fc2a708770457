import { untrack } from 'svelte'
import { rulesOf } from '@shared/kinds'
import type { Hint } from '@shared/puzzles/logic'
import { positionOf } from '@shared/puzzles/mistakes'
import { live } from '@renderer/analysis/live.svelte'
import { Query } from '@renderer/analysis/query.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { Game } from './game.svelte'
import { HintWalk } from './hint-walk.svelte'

class Playtest {
  showsPossible = $state(false)

  /** Kept while the board stays the same, so that leaving the tab loses no progress. */
  private readonly kept = $derived(
    live.colouredKey ? untrack(() => new Game(doc.selected)) : undefined,
  )
  readonly game = $derived(view.tab === 'play' ? this.kept : undefined)

  /** Known once the board is proved to have no other. */
  readonly answer = $derived(
    this.game && live.judgement?.verdict === 'unique'
      ? rulesOf(this.game.puzzle).values(this.game.puzzle, live.judgement.solutions[0])
      : undefined,
  )

  readonly advice = new Query<Hint>(
    () => (this.game?.wantsHint || this.showsPossible) && this.game?.marks,
    ({ signal }) => {
      const { puzzle, marks } = this.game as Game
      const position = positionOf(puzzle, marks)
      return runJob('hint', { puzzle, ...position, letters: view.hasLetters }, { signal })
    },
  )

  readonly walk = $derived(
    this.game?.wantsHint && this.advice.value
      ? new HintWalk(this.game, this.advice.value)
      : undefined,
  )
}

export const playtest = new Playtest()
