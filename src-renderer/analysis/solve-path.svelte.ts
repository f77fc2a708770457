import { fillingAfter, type Grade } from '@shared/puzzles/logic'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { live } from './live.svelte'
import { Query } from './query.svelte'
import { soFar } from './so-far.svelte'

export const GRADING_MS = 20_000

/** The selected puzzle's grade, and the place that the setter has scrubbed to in its solve path. */
class SolvePath {
  /** A setter who is working at an easy level has no use for the what-ifs of a draft. */
  private readonly upTo = $derived(
    soFar.isOn && live.judgement?.verdict !== 'unique' && ['easy', 'medium'].includes(soFar.upTo)
      ? 'hard'
      : undefined,
  )

  readonly grade = new Query<Grade>(
    () => {
      const verdict = live.judgement?.verdict
      // While a verdict is awaited the question stays open, so that the last path stays in view.
      const isWanted = view.tab === 'logic' && (verdict === 'multiple' || !verdict)
      return (
        (verdict === 'unique' || isWanted) && `${live.colouredKey} ${view.hasLetters} ${this.upTo}`
      )
    },
    ({ signal }) =>
      runJob(
        'grade',
        { puzzle: doc.selected, timeoutMs: GRADING_MS, letters: view.hasLetters, upTo: this.upTo },
        { signal },
      ),
    { lingers: () => live.subject },
  )

  readonly steps = $derived(this.grade.value?.steps ?? [])

  /** The step that is shown, counted from 1. With 0 none is, and one past the last shows the end. */
  place = $derived(this.steps && 0)

  readonly step = $derived(view.tab === 'logic' ? this.steps[this.place - 1] : undefined)

  /** The board as the step that is shown finds it. */
  readonly position = $derived(
    view.tab === 'logic' && this.place > 0 && this.grade.value
      ? fillingAfter(this.grade.value.start, this.steps.slice(0, this.place - 1))
      : undefined,
  )
}

export const solvePath = new SolvePath()
