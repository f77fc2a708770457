import { untrack } from 'svelte'
import type { Hint } from '@shared/logic'
import { runJob } from '../bridge'
import { Game } from '../play/game.svelte'
import type { Marks } from '../play/kind-play'
import { doc } from './document.svelte'
import { Insight } from './insight.svelte'
import { live } from './live.svelte'
import { view } from './view.svelte'

class Playtest {
  showsPossible = $state(false)
  private hintedMarks = $state.raw<Marks>()

  /** Kept while the board stays the same, so that leaving the tab loses no progress. */
  private readonly attempt = $derived(live.key ? untrack(() => new Game(doc.selected)) : undefined)
  readonly game = $derived(view.tab === 'play' ? this.attempt : undefined)

  readonly wantsHint = $derived(this.game !== undefined && this.hintedMarks === this.game.marks)

  readonly advice = new Insight<Hint>(
    () => (this.wantsHint || this.showsPossible) && this.game?.marks,
    ({ signal }) => {
      const { puzzle, marks, play } = this.game as Game
      return runJob(
        'hint',
        { puzzle, entries: play.entries(puzzle, marks), values: marks.values },
        { signal },
      )
    },
  )

  readonly hint = $derived(this.wantsHint ? this.advice.value : undefined)
  stepIndex = $derived(this.hint ? 0 : -1)
  readonly step = $derived(this.hint?.steps[this.stepIndex])

  askForHint(): void {
    this.hintedMarks = this.game?.marks
  }
}

export const playtest = new Playtest()
