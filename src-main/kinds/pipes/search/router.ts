import { cheapest } from '@shared/base/lists'
import { BEND } from '@shared/kinds/pipes/schema'
import { ALL_SIDES, NONE, Walker, WILD } from './walker'

const NORTH_SOUTH = 0b0101
const EAST_WEST = 0b1010

/** Both ways out of a bend are explored this far in turn, so that a short dead end costs little. */
const LOOKS = [64, 1024]

/** Finds a route: a walk that does not cross itself. Where one does, it tries that tile each way. */
export class Router extends Walker {
  /** How often each crossing has failed both ways. */
  private readonly blame = new Map<number, number>()

  /** The cells of a route that enters by this side and ends at the drain, or null if none does. */
  find(entry: number): number[] | null {
    if (entry === NONE || !this.isOpen(entry)) return null
    const walk = this.walkFrom(entry)
    // A crossing that has failed both ways before is likely to be the real obstacle.
    const crossing = cheapest(this.crossingsOf(walk ?? []), (cell) => -this.blameOf(cell))
    if (crossing === undefined) return walk
    // Most crossings are with tiles that every route starts on, and closing those saves trying each.
    const used = new Map<number, number>()
    const tip = this.closeForcedStart(entry, used)
    if (tip === entry) return this.findPast(crossing, entry)
    const rest = this.find(tip)
    used.forEach((sides, cell) => (this.open[cell] = sides))
    return rest && [...used.keys(), ...rest]
  }

  private findPast(crossing: number, entry: number): number[] | null {
    let route: number[] | null = null
    for (const sides of [NORTH_SOUTH, EAST_WEST]) {
      this.open[crossing] = sides
      route ??= this.find(entry)
    }
    this.open[crossing] = ALL_SIDES
    if (!route) this.blame.set(crossing, this.blameOf(crossing) + 1)
    return route
  }

  /** Goes on while only one way may arrive, noting the sides that each cell had. Gives the tip. */
  private closeForcedStart(entry: number, used: Map<number, number>): number {
    for (;;) {
      const cell = entry >> 3
      const sides = this.open[cell]
      let onward = this.entriesAfter(entry)
      this.open[cell] = 0
      for (const look of LOOKS)
        if (onward.length > 1) onward = onward.filter((next) => this.mayArrive(next, look))
      if (onward.length > 1) onward = onward.filter((next) => this.arrives(next))
      if (onward.length !== 1) {
        this.open[cell] = sides
        return entry
      }
      used.set(cell, sides)
      entry = onward[0]
    }
  }

  /** None at the drain or a wild tile, where the way on is not worth guessing. */
  private entriesAfter(entry: number): number[] {
    const tile = this.puzzle.tiles[entry >> 3]
    if (tile === WILD || entry >> 3 === this.drain >> 3) return []
    return (tile === BEND ? [entry ^ 1, entry ^ 3] : [entry ^ 2])
      .filter((exit) => this.isOpen(exit))
      .map((exit) => this.facing(exit))
      .filter((next) => next !== NONE && this.isOpen(next))
  }

  private blameOf(cell: number): number {
    return this.blame.get(cell) ?? 0
  }
}
