import { cellsBetween, touchTable, type Grid } from '@shared/base/grid'

/** A drag in progress, in board terms. */
export interface Gesture {
  enter(cells: number[]): void
  /** Takes back all that the gesture did. */
  abandon(): void
}

/** Turns the places where a pointer was seen into an unbroken walk, however fast it moved. */
export class Drag {
  constructor(
    private readonly grid: Grid,
    private readonly gesture: Gesture,
    private last: number | null,
    private readonly crossesCorners = false,
  ) {
    if (last !== null) gesture.enter([last])
  }

  /** Null is a place off the board. */
  moveThrough(places: (number | null)[]): void {
    const walk = places.flatMap((cell) => {
      const from = this.last
      this.last = cell
      if (cell === null) return []
      const isOneStep =
        from === null || (this.crossesCorners && touchTable(this.grid)[from].includes(cell))
      return isOneStep ? [cell] : cellsBetween(this.grid, from, cell)
    })
    if (walk.length > 0) this.gesture.enter(walk)
  }

  abandon(): void {
    this.gesture.abandon()
  }
}
