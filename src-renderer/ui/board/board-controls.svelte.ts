import { cellAt, columnOf, rowOf, STEPS, type Side } from '@shared/base/grid'
import type { Press } from '@shared/input/tool'
import { Drag, type Gesture } from './gesture'
import {
  cellNear,
  cellUnder,
  isNearCorner,
  panned,
  placeUnder,
  revealing,
  zoomed,
  type Camera,
  type Viewport,
} from './viewport'

/** What a board does with presses and keys: editing in the studio, or playing. */
export interface BoardInput {
  readonly crossesCorners?: boolean
  /** Whether a drag means nothing to it, and so is free to move a zoomed board. */
  readonly onlyTaps?: boolean
  /** Whether a finger that drags a zoomed board moves it, whatever else a drag means. */
  readonly pansByTouch?: boolean
  /** Whether a press just outside the board counts, as one on the nearest cell. */
  readonly takesMargin?: boolean
  /** The room that it needs round the board, in cells. */
  readonly border?: number
  begin(press: Press): Gesture
  /** Returns whether the key was used. */
  type(key: string, cell: number, event?: KeyboardEvent): boolean
  /** Told of an arrow key that is about to move the cursor. */
  nudge?(side: Side): void
}

interface Host {
  readonly input: BoardInput
  readonly viewport: Viewport
  readonly density: number
  camera: Camera
  cursor: number
}

const ARROWS: Record<string, Side | undefined> = {
  ArrowUp: 'N',
  ArrowRight: 'E',
  ArrowDown: 'S',
  ArrowLeft: 'W',
}

/** As they lie on a number pad. */
const DIAGONALS: Record<string, [rows: number, columns: number] | undefined> = {
  Home: [-1, -1],
  PageUp: [-1, 1],
  End: [1, -1],
  PageDown: [1, 1],
}

const ZOOM_STEP = 1.4
const MIDDLE_BUTTON = 1

/** How far a pointer may slip, in CSS pixels, and still make a tap. */
const SLIP = { touch: 10, other: 4 }

type Point = [x: number, y: number]

/** Turns pointer, wheel and key events into gestures, cursor moves and camera moves. */
export class BoardControls {
  hovered = $state<number | null>(null)
  private drag: Drag | null = null
  private keyboardDrag = false
  /** Every pointer that is down. One paints; two, or the middle button, move the view. */
  private pointers: Record<number, Point> = {}
  /** True until the pointer has moved too far for a tap. */
  private isTap = false
  /** A press that waits for its release, since it may yet become a move of the view. */
  private waiting: Press | null = null

  constructor(private readonly host: Host) {}

  readonly onpointerdown = (event: PointerEvent) => {
    const surface = event.currentTarget as HTMLElement
    surface.setPointerCapture(event.pointerId)
    const point = (this.pointers[event.pointerId] = this.pointOf(event, surface))
    const { input, viewport } = this.host
    const cell = (input.takesMargin ? cellNear : cellUnder)(viewport, ...point)
    this.isTap = Object.keys(this.pointers).length === 1
    this.waiting = null
    if (!this.isTap) return this.abandon()
    if (cell === null || event.button === MIDDLE_BUTTON) return
    const adds = event.shiftKey || event.ctrlKey || event.metaKey
    const press = { cell, secondary: event.button !== 0, adds, at: placeUnder(viewport, ...point) }
    const pans = input.onlyTaps || (input.pansByTouch && event.pointerType === 'touch')
    if (pans && this.host.camera.zoom > 1) this.waiting = press
    else this.begin(press)
  }

  readonly onpointermove = (event: PointerEvent) => {
    const surface = event.currentTarget as HTMLElement
    const { viewport } = this.host
    const point = this.pointOf(event, surface)
    this.hovered = event.pointerType === 'touch' ? null : cellUnder(viewport, ...point)
    if (!(event.pointerId in this.pointers)) return
    this.isTap &&= this.isSlip(event, point)
    if (this.isTap) return
    if (this.drag) {
      const samples = [...(event.getCoalescedEvents?.() ?? []), event]
      const points = samples.map((sample) => this.pointOf(sample, surface))
      this.drag.moveThrough(this.placesAlong([this.pointers[event.pointerId], ...points]))
      this.host.cursor = cellUnder(viewport, ...point) ?? this.host.cursor
    } else {
      this.moveView(event.pointerId, point)
    }
    this.pointers[event.pointerId] = point
  }

  readonly onpointerup = (event: PointerEvent) => {
    delete this.pointers[event.pointerId]
    if (this.waiting && this.isTap) this.begin(this.waiting)
    this.waiting = null
    this.drag = null
  }

  readonly onpointercancel = (event: PointerEvent) => {
    this.isTap = false
    this.abandon()
    this.onpointerup(event)
  }

  readonly onpointerleave = () => (this.hovered = null)

  readonly onwheel = (event: WheelEvent) => {
    const { camera, viewport, density } = this.host
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault()
      const point = this.pointOf(event, event.currentTarget as HTMLElement)
      this.host.camera = zoomed(camera, viewport, Math.exp(-event.deltaY / 250), ...point)
    } else if (camera.zoom > 1) {
      event.preventDefault()
      this.host.camera = panned(camera, viewport, -event.deltaX * density, -event.deltaY * density)
    }
  }

  readonly onkeydown = (event: KeyboardEvent) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && this.handleKey(event)) {
      event.preventDefault()
    }
  }

  readonly onkeyup = (event: KeyboardEvent) => {
    if (event.key === 'Shift') this.endKeyboardDrag()
  }

  zoom(steps: number): void {
    this.host.camera = zoomed(this.host.camera, this.host.viewport, ZOOM_STEP ** steps)
  }

  endKeyboardDrag(): void {
    if (this.keyboardDrag) this.drag = null
    this.keyboardDrag = false
  }

  /** A drag belongs to one board, and ends if that is swapped or reshaped under it. */
  release(): void {
    this.drag = null
  }

  private isSlip({ pointerId, pointerType }: PointerEvent, [x, y]: Point): boolean {
    const { density, viewport } = this.host
    const [fromX, fromY] = this.pointers[pointerId]
    const slip = density * SLIP[pointerType === 'touch' ? 'touch' : 'other']
    return Math.hypot(x - fromX, y - fromY) < Math.min(slip, viewport.cellSize / 2)
  }

  private handleKey(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event
    const { cursor, input, viewport } = this.host
    const { grid } = viewport
    const side = ARROWS[key]
    const step = side ? STEPS[side] : shiftKey && input.crossesCorners && DIAGONALS[key]
    if (step) {
      if (shiftKey && !this.drag) this.begin({ cell: cursor, secondary: false, adds: true }, true)
      else if (side && !this.drag) input.nudge?.(side)
      this.moveCursor(cellAt(grid, rowOf(grid, cursor) + step[0], columnOf(grid, cursor) + step[1]))
    } else if (key === 'Home' || key === 'End') {
      this.moveCursor(cellAt(grid, rowOf(grid, cursor), key === 'Home' ? 0 : grid.width - 1))
    } else if (key === 'PageUp' || key === 'PageDown') {
      this.moveCursor(cellAt(grid, key === 'PageUp' ? 0 : grid.height - 1, columnOf(grid, cursor)))
    } else if (key === 'Escape' && this.drag) {
      this.abandon()
    } else if (input.type(key, cursor, event)) {
      return true
    } else if (key === ' ' || key === 'Enter') {
      this.begin({ cell: cursor, secondary: shiftKey })
      this.drag = null
    } else if (key === '+' || key === '=' || key === '-') {
      this.zoom(key === '-' ? -1 : 1)
    } else {
      return false
    }
    return true
  }

  private begin(press: Press, byKeyboard = false): void {
    const { host } = this
    const gesture = host.input.begin(press)
    host.cursor = press.cell
    this.keyboardDrag = byKeyboard
    this.drag = new Drag(host.viewport.grid, gesture, press.cell, host.input.crossesCorners)
  }

  private abandon(): void {
    this.drag?.abandon()
    this.drag = null
  }

  private moveCursor(cell: number | null): void {
    if (cell === null) return
    this.host.cursor = cell
    this.host.camera = revealing(this.host.camera, this.host.viewport, cell)
    if (this.keyboardDrag) this.drag?.moveThrough([cell])
  }

  /** Samples at least twice a cell, so that a drag which leaves the board paints up to its edge. */
  private placesAlong(points: Point[]): (number | null)[] {
    const { viewport, input } = this.host
    const samples = points.slice(1).flatMap(([x, y], i) => {
      const [fromX, fromY] = points[i]
      const steps = Math.ceil((2 * Math.hypot(x - fromX, y - fromY)) / viewport.cellSize)
      return Array.from({ length: steps }, (_, step): Point => {
        const share = (step + 1) / steps
        return [fromX + (x - fromX) * share, fromY + (y - fromY) * share]
      })
    })
    // A diagonal drag clips the cells beside its path, which it does not mean to enter.
    return samples
      .filter((point) => !input.crossesCorners || !isNearCorner(viewport, ...point))
      .map((point) => cellUnder(viewport, ...point))
  }

  private moveView(pointerId: number, [x, y]: Point): void {
    const { host } = this
    const [fromX, fromY] = this.pointers[pointerId]
    const other = Object.entries(this.pointers).find(([id]) => Number(id) !== pointerId)?.[1]
    const share = other ? 0.5 : 1
    host.camera = panned(host.camera, host.viewport, (x - fromX) * share, (y - fromY) * share)
    if (!other) return
    const spread = (atX: number, atY: number) => Math.hypot(atX - other[0], atY - other[1]) || 1
    const middle: Point = [(x + other[0]) / 2, (y + other[1]) / 2]
    host.camera = zoomed(host.camera, host.viewport, spread(x, y) / spread(fromX, fromY), ...middle)
  }

  private pointOf({ clientX, clientY }: MouseEvent, surface: HTMLElement): Point {
    const { left, top } = surface.getBoundingClientRect()
    return [(clientX - left) * this.host.density, (clientY - top) * this.host.density]
  }
}
