import type { Puzzle } from '@shared/kinds'
import { hasUncheckedRules } from '@shared/puzzles/house-rules'
import { DIFFICULTIES, type Reach } from '@shared/puzzles/logic'
import { boardKey } from '@shared/puzzles/puzzle'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { live } from './live.svelte'
import { Query } from './query.svelte'

const REACHING_MS = 10_000
const USUAL_CEILING = 'medium'

export interface Forced extends Reach {
  puzzle: Puzzle
  /** The same before the last edit, if the board was then of this size. */
  before?: Reach
}

/** What logic forces on the selected puzzle, up to the ceiling that the setter has picked. */
class SoFar {
  private chosen = $state.raw<{ upTo: string; kind?: string }>({ upTo: USUAL_CEILING })
  /** For the board and the one before the last edit, against which each move of a drag is set. */
  private reaches = new Map<string, Reach>()

  private readonly isUnique = $derived(live.judgement?.verdict === 'unique')

  /** An unchecked rule may change the others, and then no step could be trusted. */
  readonly isBarred = $derived(!!doc.puzzle && hasUncheckedRules(doc.puzzle) && !this.isUnique)

  readonly isOn = $derived(view.preferences.showsLogic && view.tab !== 'play' && !this.isBarred)

  readonly query = new Query<Forced>(
    () =>
      this.isOn &&
      live.key &&
      `${live.colouredKey} ${this.upTo} ${view.hasLetters} ${this.isUnique}`,
    async ({ signal, onProgress }) => {
      const [{ selected: puzzle, beforeEdit }, { upTo, isUnique }] = [doc, this]
      const common = { upTo, letters: view.hasLetters, timeoutMs: REACHING_MS }
      const keyOf = (board: Puzzle) => `${boardKey(board)} ${upTo}`
      const reach = await runJob('reach', { ...common, puzzle, isUnique }, { signal })
      const [forced, known] = [{ ...reach, puzzle }, this.reaches]
      this.reaches = new Map([[keyOf(puzzle), reach]])
      // After an Undo, the edit before that is not the last one made.
      if (doc.canRedo || beforeEdit?.kind !== puzzle.kind || keyOf(beforeEdit) === keyOf(puzzle))
        return forced
      let before = known.get(keyOf(beforeEdit))
      if (!before) onProgress(forced)
      before ??= await runJob(
        'reach',
        { ...common, puzzle: beforeEdit, isUnique: false },
        { signal },
      )
      this.reaches.set(keyOf(beforeEdit), before)
      return before.start.length === reach.start.length ? { ...forced, before } : forced
    },
    { pauseMs: 0, lingers: () => live.subject },
  )

  /** A technique belongs to the kind that it was picked for. */
  get upTo(): string {
    const { upTo, kind } = this.chosen
    const isLevel = DIFFICULTIES.some((level) => level === upTo)
    return isLevel || kind === doc.puzzle?.kind ? upTo : USUAL_CEILING
  }

  set upTo(upTo: string) {
    this.chosen = { upTo, kind: doc.puzzle?.kind }
  }
}

export const soFar = new SoFar()
