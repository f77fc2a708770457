import type { OpenedPack } from '@shared/ipc'
import type { Puzzle } from '@shared/kinds'
import { clamp } from '@shared/lists'
import { MAX_PACK_PUZZLES, type Pack, type PackDetails } from '@shared/pack'
import { abandon, historyOf, record, redo, undo, type History } from './history'

/** A puzzle with an identity that outlasts its edits. */
export interface Entry {
  id: number
  puzzle: Puzzle
}

interface Snapshot {
  details: PackDetails
  entries: readonly Entry[]
  /** Where the selection was before and after the change that made this snapshot. */
  focus: { before: number; after: number }
}

const EMPTY: Snapshot = { details: { title: '' }, entries: [], focus: { before: 0, after: 0 } }

let lastId = 0
const entryOf = (puzzle: Puzzle): Entry => ({ id: ++lastId, puzzle })

/** The open pack, its selection and its undo history. */
class PackDocument {
  // Raw state, because proxies cannot cross IPC.
  private history = $state.raw<History<Snapshot>>(historyOf(EMPTY))
  private saved = $state.raw<Snapshot | null>(EMPTY)
  private wantedIndex = $state(0)
  fileName = $state<string | null>(null)
  /** Goes up whenever another pack takes this one's place. */
  opening = 0

  readonly details = $derived(this.history.present.details)
  readonly entries = $derived(this.history.present.entries)
  readonly index = $derived(clamp(this.wantedIndex, 0, this.entries.length - 1))
  readonly entry: Entry | undefined = $derived(this.entries[this.index])
  readonly puzzle: Puzzle | undefined = $derived(this.entry?.puzzle)
  readonly dirty = $derived(this.history.present !== this.saved)
  readonly canUndo = $derived(this.history.past.length > 0)
  readonly canRedo = $derived(this.history.future.length > 0)

  /** For code that runs only while there is a selected puzzle. */
  get selected(): Puzzle {
    if (!this.puzzle) throw new Error('There is no puzzle in this pack.')
    return this.puzzle
  }

  get pack(): Pack {
    return { ...this.details, puzzles: this.entries.map(({ puzzle }) => puzzle) }
  }

  load({ pack: { puzzles, ...details }, fileName }: OpenedPack): void {
    this.saved = { ...EMPTY, details, entries: puzzles.map(entryOf) }
    this.history = historyOf(this.saved)
    this.opening++
    this.fileName = fileName
    this.wantedIndex = 0
  }

  /** Edits made while `write` runs are not in the file, so they leave the pack unsaved. */
  async saveWith(write: (pack: Pack) => Promise<string | null>): Promise<boolean> {
    const snapshot = this.history.present
    this.history = { ...this.history, open: undefined }
    const fileName = await write(this.pack)
    if (fileName === null) return false
    this.saved = snapshot
    this.fileName = fileName
    return true
  }

  select(index: number): void {
    this.wantedIndex = clamp(index, 0, this.entries.length - 1)
  }

  /** Replaces the selected puzzle. */
  edit(puzzle: Puzzle, gesture?: unknown): void {
    const { entry, index } = this
    if (!entry || puzzle === entry.puzzle) return
    this.change({ entries: this.entries.with(index, { id: entry.id, puzzle }) }, index, gesture)
  }

  retitle(title: string, gesture?: unknown): void {
    this.change({ details: { ...this.details, title } }, this.index, gesture)
  }

  checkRoomFor(count: number): void {
    if (this.entries.length + count <= MAX_PACK_PUZZLES) return
    throw new Error(`A pack holds at most ${MAX_PACK_PUZZLES.toLocaleString('en')} puzzles.`)
  }

  /** Adds puzzles at the end, and leaves the selection where it is. */
  append(puzzles: Puzzle[], gesture?: unknown): void {
    this.checkRoomFor(puzzles.length)
    this.change({ entries: this.entries.concat(puzzles.map(entryOf)) }, this.index, gesture)
  }

  insert(puzzles: Puzzle[], at = this.index + 1): void {
    const { entries } = this
    this.checkRoomFor(puzzles.length)
    const grown = entries.slice(0, at).concat(puzzles.map(entryOf), entries.slice(at))
    this.change({ entries: grown }, Math.min(at, entries.length))
  }

  remove(): void {
    if (this.entry) this.change({ entries: this.entries.toSpliced(this.index, 1) }, this.index)
  }

  moveTo(index: number): void {
    const target = clamp(index, 0, this.entries.length - 1)
    if (!this.entry || target === this.index) return
    const entries = this.entries.toSpliced(this.index, 1).toSpliced(target, 0, this.entry)
    this.change({ entries }, target)
  }

  undo(): void {
    if (this.canUndo) this.wantedIndex = this.history.present.focus.before
    this.history = undo(this.history)
  }

  redo(): void {
    if (!this.canRedo) return
    this.history = redo(this.history)
    this.wantedIndex = this.history.present.focus.after
  }

  abandon(gesture: unknown): void {
    this.history = abandon(this.history, gesture)
  }

  private change(changes: Partial<Snapshot>, after: number, gesture?: unknown): void {
    const next = { ...this.history.present, ...changes, focus: { before: this.index, after } }
    this.history = record(this.history, next, gesture)
    this.wantedIndex = after
  }
}

export const doc = new PackDocument()
