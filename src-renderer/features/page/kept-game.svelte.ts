import { today } from '@shared/base/days'
import type { Playable } from '@shared/puzzles/playable'
import { Game } from '../play/game.svelte'
import { merged, progressOf, remember, sameProgress, type Progress } from './progress'

/** A game that is kept in step with the browser's storage, which other tabs write too. */
export class KeptGame {
  readonly game: Game
  isRefused = $state(false)
  /** Whether a solve is on record. */
  isSolved = $state(false)
  /** What the game and the storage last agreed on. */
  private base: Progress

  constructor(private readonly playable: Playable) {
    const saved = progressOf(playable)
    this.game = new Game(playable.puzzle, saved, playable.solution)
    if (saved?.wasCleared)
      this.game.say({
        text: `This puzzle has been corrected. ${saved.result ? 'Your solve stands.' : 'Your work no longer fitted, and was cleared.'}`,
        cells: [],
        tone: 'caution',
      })
    this.base = saved ?? { marks: this.game.marks, attempt: this.game.attempt }
  }

  /** Call after a change on either side. */
  sync(): void {
    const { game, base, playable } = this
    const { saved, attempt, isWon } = game
    const isBegun = base.attempt.seconds === null && !base.result && attempt.seconds !== null
    const begunOn = base.begunOn ?? (isBegun ? today() : undefined)
    const ours = { ...saved, begunOn, result: base.result ?? (isWon ? attempt : undefined) }
    const theirs = progressOf(playable) ?? base
    const joined = merged(playable, base, ours, theirs)
    this.base = joined
    if (!sameProgress(joined, theirs)) this.isRefused = !remember(playable, joined)
    this.isSolved = !!joined.result
    if (sameProgress(joined, ours)) return
    game.adopt(joined)
    game.isElsewhere = sameProgress(ours, base)
  }
}
