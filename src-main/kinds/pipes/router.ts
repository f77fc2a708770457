import { SIDES } from '@shared/grid'
import { BEND, GAP, STRAIGHT, type End, type Pipes } from '@shared/kinds/pipes/schema'
import { cheapest } from '@shared/lists'
import type { Budget } from '../../solving/budget'

/** A tile that may be a straight or a bend. Only solvers see one; no file may hold it. */
export const WILD = '?'

/** A cell has a node for each side, numbered like SIDES, and two inside it. */
const NODES = 8
const UPRIGHT = 4
const LEVEL = 5
const NONE = -1

const ALL_SIDES = 0b1111
const NORTH_SOUTH = 0b0101
const EAST_WEST = 0b1010

/** Both ways out of a bend are explored this far in turn, so that a short dead end costs little. */
const LOOKS = [64, 1024, Infinity]

export const portOf = (cell: number, side: number): number => cell * NODES + side
export const endPort = ({ cell, side }: End): number => portOf(cell, SIDES.indexOf(side))

/**
 * Finds a route as an augmenting path, by Edmonds' blossom search. Facing sides of neighbouring
 * cells are matched, and so are a tile's two inner nodes. An alternating path has to cross a bend's
 * inner edge, so it uses no bend twice. It can still cross itself on a straight, and then `find`
 * tries that tile each way.
 */
export class Router {
  /** For each cell, the sides that a route may use. */
  readonly open: Uint8Array
  private readonly mate: Int32Array
  private readonly link: Int32Array
  private readonly base: Int32Array
  private readonly queue: Int32Array
  /** A node is odd at `epoch`, even at `epoch + 1`, and unseen below. Nothing is ever cleared. */
  private readonly label: Int32Array
  private readonly climbed: Int32Array
  private readonly drain: number
  private epoch = 0
  private climb = 0
  private queued = 0

  constructor(
    private readonly puzzle: Pipes,
    private readonly budget: Budget,
  ) {
    const { tiles, width } = puzzle
    const nodes = tiles.length * NODES
    ;[this.mate, this.link, this.base, this.queue, this.label, this.climbed] = Array.from(
      { length: 6 },
      () => new Int32Array(nodes),
    )
    this.open = new Uint8Array(tiles.length)
    this.drain = endPort(puzzle.drain)
    const { mate } = this
    mate.fill(NONE)
    const match = (a: number, b: number) => {
      mate[a] = b
      mate[b] = a
    }
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] !== GAP) this.open[cell] = ALL_SIDES
      match(portOf(cell, UPRIGHT), portOf(cell, LEVEL))
      if (cell >= width) match(portOf(cell, 0), portOf(cell - width, 2))
      if (cell % width > 0) match(portOf(cell, 3), portOf(cell - 1, 1))
    }
    budget.spend(tiles.length >> 4)
  }

  /** The side that water enters after it leaves by this one, or -1 at the border. */
  facing(port: number): number {
    return this.mate[port]
  }

  /** The cells of a route that enters by this side and ends at the drain, or null if none does. */
  find(entry: number): number[] | null {
    if (entry === NONE || !this.isOpen(entry)) return null
    const walk = this.walkFrom(entry)
    if (!walk || this.firstRepeat(walk) === NONE) return walk
    // Most crossings are with tiles that every route starts on, and closing those saves trying each.
    const used = new Map<number, number>()
    const tip = this.closeForcedStart(entry, used)
    if (tip === entry) return this.findPast(this.nearestCrossing(entry, walk), entry)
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
      if (onward.length !== 1) {
        this.open[cell] = sides
        return entry
      }
      used.set(cell, sides)
      entry = onward[0]
    }
  }

  /** Either way on may owe its life to a crossing, and the nearer one settles the fork sooner. */
  private nearestCrossing(entry: number, walk: number[]): number {
    const tangles = this.entriesAfter(entry)
      .map((next) => this.walkFrom(next) ?? [])
      .filter((other) => this.firstRepeat(other) !== NONE)
    const nearest = cheapest([walk, ...tangles], (each) => this.firstRepeat(each)) ?? walk
    return nearest[this.firstRepeat(nearest)]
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

  /** The first place at which a walk comes back to a cell, or -1. */
  private firstRepeat(walk: number[]): number {
    const mark = ++this.climb
    return walk.findIndex((cell) => {
      const isRepeat = this.climbed[cell * NODES] === mark
      this.climbed[cell * NODES] = mark
      return isRepeat
    })
  }

  private isOpen(port: number): boolean {
    return ((this.open[port >> 3] >> (port & 7)) & 1) === 1
  }

  private walkFrom(root: number): number[] | null {
    const { link, mate, drain } = this
    if (root === drain || !this.mayArrive(root, Infinity)) return null
    const walk: number[] = []
    for (let node = drain; ; node = mate[link[node]]) {
      if (walk.at(-1) !== node >> 3) walk.push(node >> 3)
      if (link[node] === root) return walk.reverse()
    }
  }

  /** False if the search from here runs dry within `most` nodes, and short of the drain. */
  private mayArrive(root: number, most: number): boolean {
    const { queue, drain } = this
    const { tiles } = this.puzzle
    this.epoch += 2
    this.queued = 0
    this.base[root] = root
    this.makeEven(root)
    let head = 0
    for (; head < this.queued && head < most && this.label[drain] < this.epoch; head++) {
      const node = queue[head]
      const tile = tiles[node >> 3]
      const first = node & ~7
      const place = node & 7
      if (place >= UPRIGHT) {
        const stride = tile === BEND ? 2 : 1
        for (let side = tile === BEND ? place - UPRIGHT : 0; side < 4; side += stride) {
          if (this.isOpen(first + side)) this.follow(node, first + side, root)
        }
      } else if (!this.isOpen(node)) {
        continue
      } else if (tile === STRAIGHT) {
        this.follow(node, node ^ 2, root)
      } else {
        this.follow(node, first + UPRIGHT + (place & 1), root)
        if (tile === WILD) this.follow(node, first + LEVEL - (place & 1), root)
      }
    }
    this.budget.spend(1 + (head >> 5))
    return this.label[drain] >= this.epoch || head < this.queued
  }

  private follow(from: number, to: number, root: number): void {
    const { label, base, mate, epoch } = this
    if (label[to] < epoch) {
      // A side that faces a closed cell or the border leads nowhere, unless it is the drain.
      const next = mate[to]
      if (to !== this.drain && (next === NONE || ((next & 7) < UPRIGHT && !this.isOpen(next))))
        return
      label[to] = epoch
      base[to] = to
      this.link[to] = from
      if (next === NONE) return
      base[next] = next
      this.makeEven(next)
    } else if (label[to] > epoch && this.baseOf(from) !== this.baseOf(to)) {
      const stem = this.commonBase(from, to, root)
      this.shrink(from, to, stem)
      this.shrink(to, from, stem)
    }
  }

  private makeEven(node: number): void {
    this.label[node] = this.epoch + 1
    this.queue[this.queued++] = node
  }

  private baseOf(node: number): number {
    const { base } = this
    while (base[node] !== node) node = base[node] = base[base[node]]
    return node
  }

  private commonBase(a: number, b: number, root: number): number {
    const mark = ++this.climb
    for (;;) {
      if (a !== NONE) {
        a = this.baseOf(a)
        if (this.climbed[a] === mark) return a
        this.climbed[a] = mark
        a = a === root ? NONE : this.link[this.mate[a]]
      }
      const other = b
      b = a
      a = other
    }
  }

  private shrink(node: number, across: number, stem: number): void {
    const { base, link, mate } = this
    while (this.baseOf(node) !== stem) {
      link[node] = across
      across = mate[node]
      if (this.label[across] === this.epoch) this.makeEven(across)
      if (base[node] === node) base[node] = stem
      if (base[across] === across) base[across] = stem
      node = link[across]
    }
  }
}
