import * as v from 'valibot'
import { ascending, clamp, range } from '@shared/base/lists'
import { describeIssue } from '@shared/board/fields'
import type { Puzzle } from '@shared/kinds'
import { lastingIds, withLinkKept } from '@shared/puzzles/ids'
import { MAX_PACK_PUZZLES, type Pack, type PackDetails } from '@shared/puzzles/pack'
import { blankPuzzle, gridOf, puzzleSchema } from '@shared/puzzles/puzzle'
import { abandon, historyOf, record, redo, undo, type History } from './history'
import { notices } from './notices.svelte'

/** A puzzle with an identity that outlasts its edits. */
export interface Entry {
  id: number
  puzzle: Puzzle
}

interface Selection {
  /** The puzzle on the board. */
  index: number
  /** Where a range starts. */
  anchor: number
  /** Every selected index, ascending, with `index` among them. */
  chosen: readonly number[]
}

interface Snapshot {
  details: PackDetails
  entries: readonly Entry[]
  /** New whenever puzzles are added, removed or moved. */
  layout: symbol
  /** The selection before and after the change that made this snapshot. */
  focus: { before: Selection; after: Selection }
}

const only = (index: number): Selection => ({ index, anchor: index, chosen: [index] })
const block = (index: number, count: number): Selection => ({
  ...only(index),
  chosen: range(count, index),
})

const isBlank = (puzzle: Puzzle) =>
  JSON.stringify(puzzle) === JSON.stringify(blankPuzzle(puzzle.kind, gridOf(puzzle)))

function notAmong(indexes: readonly number[]): (index: number) => boolean {
  const among = new Set(indexes)
  return (index) => !among.has(index)
}

const EMPTY: Snapshot = {
  details: { title: '' },
  entries: [],
  layout: Symbol(),
  focus: { before: only(0), after: only(0) },
}

let lastId = 0
const entryOf = (puzzle: Puzzle): Entry => ({ id: ++lastId, puzzle })

const contentOf = ({ puzzles, ...details }: Pack) => ({
  details,
  entries: puzzles.map(entryOf),
  layout: Symbol(),
})

/** The open pack, its selection and its undo history. */
export class PackDocument {
  // Raw state, because proxies cannot cross IPC.
  private history = $state.raw<History<Snapshot>>(historyOf(EMPTY))
  private selection = $state.raw(only(0))
  /** Goes up whenever another pack takes this one's place. */
  opening = $state(0)
  /** Puzzles that are the pack's, but wait for a good moment to join it. */
  private readonly waiting: Puzzle[] = []
  hasWaiting = $state(false)

  readonly details = $derived(this.history.present.details)
  readonly entries = $derived(this.history.present.entries)
  readonly layout = $derived(this.history.present.layout)
  readonly count = $derived(this.entries.length)
  readonly index = $derived(this.selection.index)
  readonly anchor = $derived(this.selection.anchor)
  readonly chosen = $derived(this.count > 0 ? this.selection.chosen : [])
  readonly entry: Entry | undefined = $derived(this.entries[this.index])
  readonly puzzle: Puzzle | undefined = $derived(this.entry?.puzzle)
  /** The selected puzzle as Undo would leave it. */
  readonly beforeEdit: Puzzle | undefined = $derived(
    this.history.past.at(-1)?.entries.find(({ id }) => id === this.entry?.id)?.puzzle,
  )
  /** The same again when Undo or Redo comes back to this state of the pack. */
  readonly revision: unknown = $derived(this.history.present)
  readonly canUndo = $derived(this.history.past.length > 0)
  readonly canRedo = $derived(this.history.future.length > 0)

  /** For code that runs only while there is a selected puzzle. */
  get selected(): Puzzle {
    if (!this.puzzle) throw new Error('There is no puzzle in this pack.')
    return this.puzzle
  }

  get chosenPuzzles(): Puzzle[] {
    return this.chosen.map((index) => this.entries[index].puzzle)
  }

  get pack(): Pack {
    return { ...this.details, puzzles: this.entries.map(({ puzzle }) => puzzle) }
  }

  /** The pack as it will be once the waiting puzzles have joined it. */
  get wholePack(): Pack {
    const shown = this.entriesBeside(this.waiting).map(({ puzzle }) => puzzle)
    return { ...this.details, puzzles: shown.concat(this.waiting) }
  }

  load(pack: Pack, index = 0): void {
    this.takeWaiting()
    this.history = historyOf({ ...EMPTY, ...contentOf(pack) })
    this.opening++
    this.select(index)
  }

  /** Takes on the whole of another version, as one undo step. */
  revertTo(pack: Pack): void {
    this.change(contentOf(pack), only(clamp(this.index, 0, pack.puzzles.length - 1)))
  }

  /** The next change starts an undo step of its own, so that Undo can come back to this one. */
  endGesture(): void {
    this.history = { ...this.history, open: undefined }
  }

  select(index: number): void {
    this.selection = only(clamp(index, 0, this.count - 1))
  }

  selectMany(chosen: readonly number[], index: number, anchor = this.anchor): void {
    this.selection = { index, anchor, chosen: ascending(chosen) }
  }

  /** Replaces the puzzle on the board, but never a valid one by one that could not be saved. */
  edit(puzzle: Puzzle, gesture?: unknown): void {
    const { entry, index } = this
    if (!entry || puzzle === entry.puzzle) return
    const { issues } = v.safeParse(puzzleSchema, puzzle, { abortEarly: true })
    if (issues && v.is(puzzleSchema, entry.puzzle)) {
      notices.error = `That edit was not made: ${describeIssue(issues[0])}.`
      return
    }
    this.change(
      {
        entries: this.entries.with(index, {
          id: entry.id,
          puzzle: withLinkKept(entry.puzzle, puzzle, () => lastingIds(this.pack.puzzles)[index]),
        }),
      },
      this.selection,
      gesture,
    )
  }

  /** Changes every selected puzzle. `change` is told each one's place among them. */
  editChosen(
    change: (puzzle: Puzzle, place: number) => Puzzle,
    gesture?: unknown,
    order = this.chosen,
  ): void {
    const entries = [...this.entries]
    order.forEach((index, place) => {
      entries[index] = { id: entries[index].id, puzzle: change(entries[index].puzzle, place) }
    })
    this.change({ entries }, this.selection, gesture)
  }

  /** Changes any of the puzzles, as one undo step. */
  editAll(change: (puzzle: Puzzle, index: number) => Puzzle): void {
    const entries = this.entries.map((entry, index) => {
      const puzzle = change(entry.puzzle, index)
      return puzzle === entry.puzzle ? entry : { id: entry.id, puzzle }
    })
    if (entries.some((entry, index) => entry !== this.entries[index]))
      this.change({ entries }, this.selection)
  }

  editDetails(changes: Partial<PackDetails>, gesture?: unknown): void {
    this.change({ details: { ...this.details, ...changes } }, this.selection, gesture)
  }

  checkRoomFor(count: number): void {
    if (this.count + this.waiting.length + count <= MAX_PACK_PUZZLES) return
    throw new Error(`A pack holds at most ${MAX_PACK_PUZZLES.toLocaleString('en')} puzzles.`)
  }

  /** Adds puzzles at the end, and leaves the selection where it is. */
  append(puzzles: Puzzle[], gesture?: unknown): void {
    this.checkRoomFor(puzzles.length)
    this.lay(this.entriesBeside(puzzles).concat(puzzles.map(entryOf)), this.selection, gesture)
  }

  /** Keeps a puzzle out of sight, and out of the history, until `appendWaiting`. */
  hold(puzzle: Puzzle): void {
    this.checkRoomFor(1)
    this.waiting.push(puzzle)
    this.hasWaiting = true
  }

  appendWaiting(gesture?: unknown): void {
    if (this.hasWaiting) this.append(this.takeWaiting(), gesture)
  }

  /** Adds puzzles after the selection, unless told where, and selects them. */
  insert(puzzles: Puzzle[], at = (this.chosen.at(-1) ?? -1) + 1): void {
    if (puzzles.length === 0) return
    this.checkRoomFor(puzzles.length)
    const entries = this.entriesBeside(puzzles)
    at = Math.min(at, entries.length)
    this.lay(
      entries.slice(0, at).concat(puzzles.map(entryOf), entries.slice(at)),
      block(at, puzzles.length),
    )
  }

  remove(indexes = this.chosen): void {
    if (indexes.length === 0) return
    const stays = notAmong(indexes)
    const kept = this.entries.filter((_, index) => stays(index))
    const place = this.index - indexes.filter((index) => index < this.index).length
    this.lay(kept, only(clamp(place, 0, kept.length - 1)))
  }

  /** Gathers the selected puzzles into the gap before this index. */
  moveBefore(gap: number): void {
    const staying = range(this.count).filter(notAmong(this.chosen))
    this.reorder([
      ...staying.filter((index) => index < gap),
      ...this.chosen,
      ...staying.filter((index) => index >= gap),
    ])
  }

  /** `order` lists the present indexes in their new order. The selection follows its puzzles. */
  reorder(order: readonly number[]): void {
    if (order.every((from, to) => from === to)) return
    const placeOf = new Array<number>(order.length)
    order.forEach((from, to) => (placeOf[from] = to))
    const chosen = ascending(this.chosen.map((index) => placeOf[index]))
    this.lay(
      order.map((index) => this.entries[index]),
      { ...only(placeOf[this.index]), chosen },
    )
  }

  undo(): void {
    if (this.canUndo) this.selection = this.history.present.focus.before
    this.history = undo(this.history)
  }

  redo(): void {
    if (!this.canRedo) return
    this.history = redo(this.history)
    this.selection = this.history.present.focus.after
  }

  abandon(gesture: unknown): void {
    this.history = abandon(this.history, gesture)
  }

  private takeWaiting(): Puzzle[] {
    this.hasWaiting = false
    return this.waiting.splice(0)
  }

  /** A pack's lone blank only holds a place, and gives it up to the first real puzzles. */
  private entriesBeside(added: Puzzle[]): readonly Entry[] {
    const isPlaceholder =
      this.count === 1 &&
      isBlank(this.selected) &&
      added.some((each) => !isBlank(each) || each.kind !== this.selected.kind)
    return isPlaceholder ? [] : this.entries
  }

  private lay(entries: Entry[], after: Selection, gesture?: unknown): void {
    this.change({ entries, layout: Symbol() }, after, gesture)
  }

  private change(changes: Partial<Snapshot>, after: Selection, gesture?: unknown): void {
    const { present, open } = this.history
    const continues = gesture !== undefined && open?.gesture === gesture
    const before = continues ? present.focus.before : this.selection
    this.history = record(
      this.history,
      { ...present, ...changes, focus: { before, after } },
      gesture,
    )
    this.selection = after
  }
}

export const doc = new PackDocument()
