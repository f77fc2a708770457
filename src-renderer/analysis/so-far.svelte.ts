import { untrack } from 'svelte'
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
  /** For the board before the last edit. Each move of a drag is set against the same one. */
  private earlier?: { question: string; reach: Reach }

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
      const forced = {
        ...(await runJob('reach', { ...common, puzzle, isUnique }, { signal })),
        puzzle,
      }
      // After an Undo, the edit before that is not the last one made.
      if (
        doc.canRedo ||
        beforeEdit?.kind !== puzzle.kind ||
        boardKey(beforeEdit) === boardKey(puzzle)
      )
        return forced
      const question = `${boardKey(beforeEdit)} ${upTo}`
      if (this.earlier?.question !== question) {
        const { last } = this
        const isKnown = last && `${boardKey(last.forced.puzzle)} ${last.upTo}` === question
        if (!isKnown) onProgress(forced)
        const input = { ...common, puzzle: beforeEdit, isUnique: false }
        this.earlier = {
          question,
          reach: isKnown ? last.forced : await runJob('reach', input, { signal }),
        }
      }
      const { reach } = this.earlier
      return reach.start.length === forced.start.length ? { ...forced, before: reach } : forced
    },
    { pauseMs: 0, lingers: () => live.subject },
  )

  private last?: { forced: Forced; upTo: string }

  /** A technique belongs to the kind that it was picked for. */
  get upTo(): string {
    const { upTo, kind } = this.chosen
    const isLevel = DIFFICULTIES.some((level) => level === upTo)
    return isLevel || kind === doc.puzzle?.kind ? upTo : USUAL_CEILING
  }

  set upTo(upTo: string) {
    this.chosen = { upTo, kind: doc.puzzle?.kind }
  }

  /** Call once, from a component. */
  follow(): void {
    this.query.follow()
    $effect(() => {
      const { before, ...forced } = this.query.value ?? {}
      if ('steps' in forced) this.last = { forced, upTo: untrack(() => this.upTo) }
    })
  }
}

export const soFar = new SoFar()
