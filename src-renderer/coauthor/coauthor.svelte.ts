import type { Advice, CellSurvey, Direction, Explanation, Suggestion } from '@shared/coauthor'
import { rulesOf } from '@shared/kinds'
import { boardKey, withDetailsOf } from '@shared/puzzle'
import { runJob } from '../bridge'
import { editorOf } from '../kinds'
import { doc } from '../state/document.svelte'
import { Insight } from '../state/insight.svelte'
import { live } from '../state/live.svelte'
import { view } from '../state/view.svelte'

const EXPLAINING_MS = 5000
export const ADVISING_MS = 15_000

const about = (timeoutMs: number) => ({ puzzle: doc.selected, timeoutMs })

/** For a derived value that can be set, and is put back whenever the cause changes. */
const nullWhenChanged = <T>(_cause: unknown): T | null => null

/** What follows the verdict: where the board is ambiguous or impossible, and what to change. */
class Coauthor {
  private readonly verdict = $derived(view.tab === 'check' ? live.judgement?.verdict : undefined)

  /** There is nothing to say about a board with nothing on it. */
  private readonly isFlawed = $derived(
    this.verdict === 'none' ||
      (this.verdict === 'multiple' &&
        live.key !== boardKey(rulesOf(doc.selected).cleared(doc.selected))),
  )

  /** Advice depends on the locks and the pin as well as on the board. */
  readonly brief = $derived(live.key && `${live.key} ${doc.puzzle?.locked} ${doc.puzzle?.pinned}`)

  /** A draft is bound to be ambiguous, and wants finishing rather than mending. */
  private readonly needsMending = $derived(
    this.isFlawed && (this.verdict === 'none' || live.problems.length === 0),
  )

  readonly explanation = new Insight<Explanation>(
    () => this.isFlawed && live.key,
    (control) => runJob('explain', about(EXPLAINING_MS), control),
  )

  readonly repairs = new Insight<Advice>(
    () => this.needsMending && this.brief,
    (control) => runJob('repair', { ...about(ADVISING_MS), seed: 0 }, control),
  )

  readonly strokes = new Insight<CellSurvey>(
    () => view.preferences.showsStrokes && this.needsMending && this.brief,
    ({ signal }) => runJob('strokes', about(ADVISING_MS), { signal }),
  )

  readonly redundant = new Insight<CellSurvey>(
    () =>
      view.preferences.showsRedundant &&
      this.verdict === 'unique' &&
      editorOf(doc.selected).hasGivenClues &&
      live.key,
    ({ signal }) => runJob('redundant', about(ADVISING_MS), { signal }),
  )

  /** Any edit puts the question away. */
  direction = $derived(nullWhenChanged<Direction>(this.brief))

  readonly tunings = new Insight<Advice>(
    () => this.verdict === 'unique' && this.direction && `${this.direction} ${this.brief}`,
    (control) =>
      runJob(
        'tune',
        { ...about(ADVISING_MS), seed: 0, direction: this.direction as Direction },
        control,
      ),
  )

  /** Shown on the board in place of the puzzle, while the pointer or the focus is on it. */
  preview = $state.raw<Suggestion | null>(null)

  apply({ puzzle }: Suggestion): void {
    doc.edit(withDetailsOf(doc.selected, puzzle))
  }

  /** Call once, from a component. */
  follow(): void {
    const { explanation, repairs, strokes, redundant, tunings } = this
    for (const insight of [explanation, repairs, strokes, redundant, tunings]) insight.follow()
  }
}

export const coauthor = new Coauthor()
