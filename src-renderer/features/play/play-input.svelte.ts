import { holesOf } from '@shared/puzzles/puzzle'
import { distinct } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Layer, Pencil } from '@shared/input/play'
import type { Press } from '@shared/input/tool'
import { isErasing } from '@shared/input/typing'
import { erased, pencilled } from '@shared/input/writing'
import type { BoardInput } from '@renderer/ui/board/board-controls.svelte'
import type { Gesture } from '@renderer/ui/board/gesture'
import type { Game } from './game.svelte'

/** A second figure joins the first only if it comes this soon. */
const JOINING_MS = 800

const PENCIL_KEYS: Record<string, Pencil | undefined> = { p: 'notes', c: 'corners' }

/** Turns a player's presses and keys into the moves of a game. */
export class PlayInput implements BoardInput {
  /** Where digits go. */
  layer: Layer = $state('values')
  /** Where they go with Shift. */
  private pencil: Pencil = 'notes'
  private at = $state(0)
  private dragged: Cells = $state.raw([])
  /** What the next figure may join: a digit that has just been written, or the tens that T stands for. */
  private typed?: { tens: number; written?: { time: number; gesture: symbol } }
  readonly pansByTouch = true

  readonly selection: Cells = $derived(this.dragged.includes(this.at) ? this.dragged : [this.at])

  constructor(private readonly game: Game) {}

  get cursor(): number {
    return this.at
  }

  set cursor(cell: number) {
    if (cell !== this.at) this.typed = undefined
    this.at = cell
  }

  get onlyTaps(): boolean {
    return this.game.play.onlyTaps || !this.game.isOpen
  }

  begin(press: Press): Gesture {
    const { game } = this
    this.typed = undefined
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
    this.typed = undefined
  }

  /** Writes in every chosen cell that is not given. A digit of 0 erases. */
  write(digit: number, layer = this.layer, gesture?: symbol): void {
    const { game } = this
    const givens = game.play.digits?.givens(game.puzzle)
    const cells = this.selection.filter(
      (cell) => !givens?.[cell] && !holesOf(game.puzzle).includes(cell),
    )
    if (!gesture) this.typed = undefined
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
    const { game, typed } = this
    const largest = game.play.digits?.largest(game.puzzle) ?? 0
    const pencil = PENCIL_KEYS[key.toLowerCase()]
    // Shift changes what a key says, but not which key it is.
    const figure = /^Digit(\d)$/.exec(event?.code ?? '')?.[1] ?? key
    if (pencil) this.togglePencil(pencil)
    else if (isErasing(key) || (figure === '0' && largest < 10)) this.write(0)
    else if (key.toLowerCase() === 't' && largest >= 10)
      this.typed = {
        tens: typed && !typed.written && 10 * (typed.tens + 1) <= largest ? typed.tens + 1 : 1,
      }
    else if (/^\d$/.test(figure)) {
      // On some keyboards it takes Shift to type a figure at all.
      const layer = event?.shiftKey && key !== figure ? this.pencil : this.layer
      return this.typeFigure(Number(figure), layer, largest, event?.timeStamp ?? 0)
    } else return false
    return true
  }

  /** Marks are typed in runs, so only a 0, which can mean nothing else, joins one. */
  private typeFigure(figure: number, layer: Layer, largest: number, time: number): boolean {
    const { tens = 0, written } = this.typed ?? {}
    const isSoon = !written || (layer === 'values' && time - written.time <= JOINING_MS)
    const joins = (isSoon || figure === 0) && 10 * tens + figure <= largest
    const digit = joins ? 10 * tens + figure : figure
    if (digit === 0 || digit > largest) return false
    // The "1" of "12" is taken back, with all that it tidied.
    if (joins && written) this.game.abandon(written.gesture)
    const gesture = Symbol()
    this.write(digit, layer, gesture)
    this.typed = { tens: digit, written: { time, gesture } }
    return true
  }
}
