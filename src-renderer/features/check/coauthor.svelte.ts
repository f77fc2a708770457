import { coloursOf } from '@shared/board/design'
import { COMMON_ROLES } from '@shared/board/common-keys'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type {
  Advice,
  Direction,
  Explanation,
  MarkedCells,
  Suggestion,
} from '@shared/puzzles/advice'
import { extrasOf, hasDemands, demandsText, type Demands } from '@shared/puzzles/demands'
import { boardKey, hasPathMarks, withDetailsOf } from '@shared/puzzles/puzzle'
import { live } from '@renderer/analysis/live.svelte'
import { afresh, Query } from '@renderer/analysis/query.svelte'
import { runJob } from '@renderer/bridge'
import { withColour, withoutColour } from '@renderer/families/regions/colour-edits'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { view } from '@renderer/document/view.svelte'
import { editorOf, hasEditor } from '@renderer/kinds'
import { focusBoard } from '@renderer/ui/board/focus'

const EXPLAINING_MS = 5000
const ADVISING_MS = 15_000
const ORDERING_MS = 60_000

type Offer = Pick<Suggestion, 'puzzle' | 'added'>

const about = (timeoutMs: number) => ({ puzzle: doc.selected, timeoutMs })

export function inputKeyOf(puzzle: Puzzle): string {
  const marks = Object.entries(puzzle).filter(([key]) => COMMON_ROLES.get(key)?.is === 'mark')
  return boardKey(puzzle) + JSON.stringify(marks.sort(([a], [b]) => a.localeCompare(b)))
}

/** What follows the verdict: where the board is ambiguous or impossible, and what to change. */
class Coauthor {
  private readonly verdict = $derived(view.tab === 'check' ? live.judgement?.verdict : undefined)

  /** There is nothing to say about a board with nothing on it. */
  private readonly isFlawed = $derived(
    this.verdict === 'none' ||
      (this.verdict === 'multiple' &&
        live.key !== boardKey(rulesOf(doc.selected).cleared(doc.selected))),
  )

  /** Advice depends on the setter's marks and design as well as on the board. */
  readonly inputKey = $derived(doc.puzzle && inputKeyOf(doc.puzzle))

  /** A draft is bound to be ambiguous, and wants finishing rather than repairing. */
  private readonly needsRepair = $derived(
    this.isFlawed && (this.verdict === 'none' || live.problems.length === 0),
  )

  private readonly hasPathMarks = $derived(!!doc.puzzle && hasPathMarks(doc.puzzle))

  /** A finished puzzle whose solve path may not be where the setter has marked it. */
  readonly mayStray = $derived(
    this.hasPathMarks && this.verdict === 'unique' && live.problems.length === 0,
  )

  readonly explanation = new Query<Explanation>(
    () => this.isFlawed && live.colouredKey,
    (control) => runJob('explain', about(EXPLAINING_MS), control),
  )

  readonly repairs = new Query<Advice>(
    () => (this.needsRepair || this.mayStray) && this.inputKey,
    (control) =>
      runJob('mend', { ...about(this.hasPathMarks ? ORDERING_MS : ADVISING_MS), seed: 0 }, control),
  )

  readonly strokes = new Query<MarkedCells>(
    () => view.preferences.showsStrokes && this.needsRepair && this.inputKey,
    ({ signal }) => runJob('strokes', about(ADVISING_MS), { signal }),
  )

  readonly redundant = new Query<MarkedCells>(
    () =>
      view.preferences.showsRedundant &&
      this.verdict === 'unique' &&
      hasEditor(doc.puzzle) &&
      (editorOf(doc.puzzle).hasGivenClues || editorOf(doc.puzzle).hasClues) &&
      this.inputKey,
    ({ signal }) => runJob('redundant', about(ADVISING_MS), { signal }),
  )

  /** Any edit puts the question away. */
  direction = $derived(afresh<Direction | null>(this.inputKey, null))

  private readonly kind = $derived(doc.puzzle?.kind)

  /** The techniques that Finish, Easier and Harder are to heed. They belong to one kind. */
  demands = $derived(afresh<Demands>(this.kind, {}))

  /** The demands and the time allowed for them, as a job takes them. */
  readonly ordered = $derived({
    ...extrasOf(this.demands),
    timeoutMs: hasDemands(this.demands) || this.hasPathMarks ? ORDERING_MS : ADVISING_MS,
  })

  readonly tunings = new Query<Advice>(
    () =>
      this.verdict === 'unique' &&
      this.direction &&
      `${this.direction} ${demandsText(this.demands)} ${this.inputKey}`,
    (control) =>
      runJob(
        'tune',
        { puzzle: doc.selected, ...this.ordered, seed: 0, direction: this.direction as Direction },
        control,
      ),
  )

  /** Shown on the board in place of the puzzle, while the pointer or the focus is on it. */
  preview = $state.raw<Pick<Suggestion, 'puzzle' | 'cells'> | null>(null)

  /** Under the title and colours that the board has now. */
  asApplied({ puzzle, added = [] }: Offer): Puzzle {
    const applied = withDetailsOf(doc.selected, puzzle)
    return added.reduce((board, region) => {
      const colour = coloursOf(puzzle)[region]
      return colour ? withColour(board, region, colour) : withoutColour(board, region)
    }, applied)
  }

  apply(suggestion: Offer): void {
    doc.edit(this.asApplied(suggestion))
  }

  /** For a gallery that goes away once its suggestion is applied, and takes the focus with it. */
  readonly choose = (suggestion: Offer): void => {
    this.apply(suggestion)
    focusBoard()
  }

  /** The setter stays on the present puzzle, to go on comparing. */
  addToPack(suggestion: Suggestion): void {
    void notices.guard(() => {
      doc.append([this.asApplied(suggestion)])
      notices.tell(`Added as puzzle ${doc.count}`)
    })
  }

  /** Call once, from a component. */
  follow(): void {
    const { explanation, repairs, strokes, redundant, tunings } = this
    for (const query of [explanation, repairs, strokes, redundant, tunings]) query.follow()
  }
}

export const coauthor = new Coauthor()
