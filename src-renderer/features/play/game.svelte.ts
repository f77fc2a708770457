import type { Finding } from '@shared/board/values'
import { withCell, type KindPlay, type Marks, type PlayState } from '@shared/input/play'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { isSolved } from '@shared/puzzles/puzzle'
import { abandon, historyOf, record, redo, undo, type History } from '@renderer/document/history'
import type { BoardInput } from '@renderer/ui/board/board-controls.svelte'

export interface SavedGame {
  marks: Marks
  seconds: number
}

export const clockOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`

/** One attempt at a puzzle, which it never changes. */
export class Game {
  readonly play: KindPlay<Puzzle>
  readonly toolState: PlayState = $state({ region: 0, typed: null, pencil: false })
  seconds = $state(0)
  cursor = $state(0)
  private history: History<Marks>

  readonly marks: Marks
  readonly clashes: Finding[]
  readonly isWon: boolean

  constructor(
    readonly puzzle: Puzzle,
    saved?: SavedGame,
  ) {
    this.play = rulesOf(puzzle).play
    this.seconds = saved?.seconds ?? 0
    this.history = $state.raw(historyOf(saved?.marks ?? this.play.start(puzzle)))
    this.marks = $derived(this.history.present)
    this.clashes = $derived(rulesOf(puzzle).clashes(puzzle, this.marks.values))
    this.isWon = $derived(isSolved(puzzle, this.marks.values))
  }

  get canUndo(): boolean {
    return this.history.past.length > 0
  }

  get canRedo(): boolean {
    return this.history.future.length > 0
  }

  readonly input: BoardInput = {
    begin: (press) => {
      this.toolState.typed = null
      const stroke = this.play.press(this.puzzle, this.marks, press)
      const gesture = Symbol()
      return {
        enter: (cells) =>
          this.change(
            cells.reduce((marks, cell) => stroke(marks, cell), this.marks),
            gesture,
          ),
        abandon: () => (this.history = abandon(this.history, gesture)),
      }
    },
    type: (key, cell) => {
      const marks = this.play.type(this.puzzle, this.marks, key, cell, this.toolState)
      if (marks) this.change(marks)
      return marks !== null
    },
  }

  enter(placed: [cell: number, value: number][]): void {
    this.change(placed.reduce((marks, [cell, value]) => withCell(marks, cell, value), this.marks))
  }

  undo(): void {
    this.history = undo(this.history)
  }

  redo(): void {
    this.history = redo(this.history)
  }

  restart(): void {
    this.change(this.play.start(this.puzzle))
    this.seconds = 0
  }

  describeCell(cell: number): string {
    const { puzzle } = this
    const parts = [
      this.play.describeCell(puzzle, this.marks, cell),
      rulesOf(puzzle).describeCell(puzzle, cell),
    ]
    const clash = this.clashes.find(({ cells }) => cells.includes(cell))
    return [...parts, clash?.text].filter(Boolean).join(', ')
  }

  change(marks: Marks, gesture?: symbol): void {
    if (marks !== this.marks) this.history = record(this.history, marks, gesture)
  }
}
