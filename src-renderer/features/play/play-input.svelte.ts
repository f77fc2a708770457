import { holesOf } from '@shared/puzzles/puzzle'
import { distinct } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Layer } from '@shared/input/play'
import type { Press, ToolState } from '@shared/input/tool'
import { typedAt, typedDigit } from '@shared/input/typing'
import { erased, pencilled } from '@shared/input/writing'
import type { BoardInput } from '@renderer/ui/board/board-controls.svelte'
import type { Gesture } from '@renderer/ui/board/gesture'
import type { Game } from './game.svelte'

/** A second figure joins the first only if it comes this soon. */
const JOINING_MS = 800

type Pencil = Exclude<Layer, 'values'>

const PENCIL_KEYS: Record<string, Pencil | undefined> = { p: 'notes', c: 'corners' }

/** Turns a player's presses and keys into the moves of a game. */
export class PlayInput implements BoardInput {
  /** Where digits go. */
  layer: Layer = $state('values')
  /** Where they go with Shift. */
  private pencil: Pencil = 'notes'
  private at = $state(0)
  private dragged: Cells = $state.raw([])
  private readonly typing: ToolState = { region: 0, typed: null }
  private lastFigure = { time: 0, gesture: Symbol() }

  readonly selection: Cells = $derived(this.dragged.includes(this.at) ? this.dragged : [this.at])

  constructor(private readonly game: Game) {}

  get cursor(): number {
    return this.at
  }

  set cursor(cell: number) {
    if (cell !== this.at) this.typing.typed = null
    this.at = cell
  }

  get onlyTaps(): boolean {
    return this.game.play.onlyTaps || !this.game.isOpen
  }

  begin(press: Press): Gesture {
    const { game } = this
    this.typing.typed = null
    const stroke = game.play.press?.(game.puzzle, game.marks, press)
    if (!stroke) return this.selecting(press)
    const gesture = Symbol()
    return {
      enter: (cells) => game.change(cells.reduce(stroke, game.marks), gesture),
      abandon: () => game.abandon(gesture),
    }
  }

  nudge(): void {
    this.dragged = []
  }

  type(key: string, cell: number, event?: KeyboardEvent): boolean {
    const { game } = this
    if (game.play.digits) return this.typeDigit(key, event)
    const marks = game.play.type?.(game.puzzle, game.marks, key, cell)
    if (marks) game.change(marks)
    return Boolean(marks)
  }

  togglePencil(pencil: Pencil): void {
    this.layer = this.layer === pencil ? 'values' : pencil
    this.pencil = pencil
    this.typing.typed = null
  }

  /** Writes in every chosen cell that is not given. A digit of 0 erases. */
  write(digit: number, layer = this.layer, gesture?: symbol): void {
    const { game } = this
    const givens = game.play.digits?.givens(game.puzzle)
    const cells = this.selection.filter(
      (cell) => !givens?.[cell] && !holesOf(game.puzzle).includes(cell),
    )
    if (!gesture) this.typing.typed = null
    if (digit === 0) game.change(erased(game.marks, cells))
    else if (layer !== 'values') game.change(pencilled(game.marks, cells, layer, digit), gesture)
    else
      game.enter(
        cells.map((cell) => [cell, digit]),
        gesture,
      )
  }

  private selecting({ adds }: Press): Gesture {
    this.dragged = adds ? this.selection : []
    return {
      enter: (cells) => (this.dragged = distinct([...this.dragged, ...cells])),
      abandon: () => this.nudge(),
    }
  }

  private typeDigit(key: string, event?: KeyboardEvent): boolean {
    const { game, typing, at } = this
    const pencil = PENCIL_KEYS[key.toLowerCase()]
    if (pencil) {
      this.togglePencil(pencil)
      return true
    }
    // Shift changes what a key says, but not which key it is.
    const figure = /^Digit(\d)$/.exec(event?.code ?? '')?.[1] ?? key
    const time = event?.timeStamp ?? 0
    if (time - this.lastFigure.time > JOINING_MS) typing.typed = null
    const first = typedAt(typing, at)
    const digit = typedDigit(typing, at, figure, game.play.digits?.largest(game.puzzle) ?? 0)
    if (digit === null) return false
    // The "1" of "12" was written a moment ago, and is taken back with all that it tidied.
    if (first && String(digit) === first + figure) game.abandon(this.lastFigure.gesture)
    this.lastFigure = { time, gesture: Symbol() }
    this.write(digit, event?.shiftKey ? this.pencil : this.layer, this.lastFigure.gesture)
    return true
  }
}
