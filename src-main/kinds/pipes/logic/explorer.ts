import { lowestBit } from '@shared/base/bits'
import type { Budget } from '@main/solving/budget'
import { gateOf, OFF_BOARD, type Way } from '../gates'

/** All that lies down a wrong turn. */
export interface DeadEnd {
  /** The tiles that water can reach there, without the turn's own. */
  tiles: number[]
  /** The last way of each branch. */
  stops: Way[]
  /** From the turn itself to the farthest stop. */
  longest: Way[]
}

export interface Search {
  /** The side of a cell by which the water would arrive. */
  goal: number
  mostTiles: number
  /** Tiles that the route has used, where the table of exits does not say so. */
  isTaken?(cell: number): boolean
}

/** Branches that part and meet again multiply, so their number is limited as well. */
const MOST_BRANCHES = 400

/** Follows water down every branch of a turn, as a player would, using no tile twice. */
export class Explorer {
  /** The tiles that the last search entered, and the cells that stopped it. */
  touched: number[] = []
  private readonly isOnPath: Uint8Array
  private readonly touchedIn: Int32Array
  private readonly enteredIn: Int32Array
  private searches = 0

  constructor(
    private readonly beyond: Int32Array,
    private readonly exits: Uint8Array,
  ) {
    const cells = beyond.length >> 2
    this.isOnPath = new Uint8Array(cells)
    this.touchedIn = new Int32Array(cells)
    this.enteredIn = new Int32Array(cells)
  }

  /** Null if some branch arrives, or there is too much to explore. */
  deadEnd(turn: Way, { goal, mostTiles, isTaken }: Search, budget: Budget): DeadEnd | null {
    const { beyond, exits, isOnPath, touchedIn, enteredIn } = this
    const search = ++this.searches
    const found: DeadEnd = { tiles: [], stops: [], longest: [] }
    const touched: number[] = (this.touched = [])
    const path: Way[] = []
    let tried = 0

    const firstTime = (seenIn: Int32Array, cell: number) =>
      seenIn[cell] !== search && (seenIn[cell] = search) > 0

    function waysOn(gate: number): number {
      if (gate === OFF_BOARD) return 0
      const cell = gate >> 2
      if (firstTime(touchedIn, cell)) touched.push(cell)
      const open = isOnPath[cell] || isTaken?.(cell) ? 0 : exits[gate]
      if (open !== 0 && firstTime(enteredIn, cell)) found.tiles.push(cell)
      return open
    }

    function dies(way: Way): boolean {
      const side = gateOf(way.gate >> 2, way.exit)
      if (side === goal) return false
      tried++
      isOnPath[way.gate >> 2] = 1
      path.push(way)
      const gate = beyond[side]
      let open = waysOn(gate)
      if (open === 0) found.stops.push(way)
      if (open === 0 && path.length > found.longest.length) found.longest = [...path]
      let isDead = found.tiles.length <= mostTiles && found.stops.length <= MOST_BRANCHES
      for (; open !== 0 && isDead; open &= open - 1) isDead = dies({ gate, exit: lowestBit(open) })
      path.pop()
      isOnPath[way.gate >> 2] = 0
      return isDead
    }

    const isDead = dies(turn)
    budget.spend(1 + (tried >> 4))
    return isDead ? found : null
  }
}
