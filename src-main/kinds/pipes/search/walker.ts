import { SIDES } from '@shared/base/grid'
import { BEND, GAP, STRAIGHT, type End, type Pipes } from '@shared/kinds/pipes/schema'
import type { Budget } from '@main/solving/budget'
import { Frontier } from './frontier'

/** A tile that may be a straight or a bend. Only solvers see one; no file may hold it. */
export const WILD = '?'

/** A cell has a node for each side, numbered like SIDES, and two inside it. */
const NODES = 8
const UPRIGHT = 4
const LEVEL = 5
export const NONE = -1

export const ALL_SIDES = 0b1111

/** The nodes to explore from each end before a search that may flood the board. */
const GLANCE = 512

export const portOf = (cell: number, side: number): number => cell * NODES + side
export const endPort = ({ cell, side }: End): number => portOf(cell, SIDES.indexOf(side))

/**
 * Finds a walk as an augmenting path, by Edmonds' blossom search. Facing sides of neighbouring
 * cells are matched, and so are a tile's two inner nodes. An alternating path has to cross a bend's
 * inner edge, so it uses no bend twice. It can still cross itself on a straight.
 */
export class Walker {
  /** For each cell, the sides that a route may use. */
  readonly open: Uint8Array
  private readonly mate: Int32Array
  private readonly link: Int32Array
  private readonly base: Int32Array
  private readonly frontier: Frontier
  /** A node is odd at `epoch`, even at `epoch + 1`, and unseen below. Nothing is ever cleared. */
  private readonly label: Int32Array
  private readonly climbed: Int32Array
  protected readonly drain: number
  private goal = NONE
  private epoch = 0
  private lastMark = 0

  constructor(
    protected readonly puzzle: Pipes,
    private readonly budget: Budget,
  ) {
    const { tiles, width } = puzzle
    const nodes = tiles.length * NODES
    ;[this.mate, this.link, this.base, this.label, this.climbed] = Array.from(
      { length: 5 },
      () => new Int32Array(nodes),
    )
    this.frontier = new Frontier(puzzle)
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

  /** The cells that a walk comes back to. */
  protected crossingsOf(walk: number[]): number[] {
    const mark = ++this.lastMark
    return walk.filter((cell) => {
      const isRepeat = this.climbed[cell * NODES] === mark
      this.climbed[cell * NODES] = mark
      return isRepeat
    })
  }

  protected isOpen(port: number): boolean {
    return ((this.open[port >> 3] >> (port & 7)) & 1) === 1
  }

  protected walkFrom(root: number): number[] | null {
    const { link, mate, drain } = this
    if (root === drain || !this.arrives(root)) return null
    const walk: number[] = []
    for (let node = drain; ; node = mate[link[node]]) {
      if (walk.at(-1) !== node >> 3) walk.push(node >> 3)
      if (link[node] === root) return walk.reverse()
    }
  }

  /** A drain that is walled in shows at once from its own side, and from here only after a flood. */
  protected arrives(root: number): boolean {
    if (!this.mayArrive(root, GLANCE)) return false
    if (this.label[this.drain] >= this.epoch) return true
    return this.mayArrive(this.drain, GLANCE, root) && this.mayArrive(root, Infinity)
  }

  /** False if the search from here runs dry within `most` nodes, and short of the goal. */
  protected mayArrive(root: number, most: number, goal = this.drain): boolean {
    const { frontier } = this
    this.goal = goal
    const { tiles } = this.puzzle
    this.epoch += 2
    frontier.clear()
    this.base[root] = root
    this.makeEven(root)
    let seen = 0
    for (; frontier.size > 0 && seen < most && this.label[goal] < this.epoch; seen++) {
      const node = frontier.pop()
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
    this.budget.spend(1 + (seen >> 5))
    return this.label[goal] >= this.epoch || frontier.size > 0
  }

  private follow(from: number, to: number, root: number): void {
    const { label, base, mate, epoch } = this
    if (label[to] < epoch) {
      // A side that faces a closed cell or the border leads nowhere, unless it is the goal.
      const next = mate[to]
      if (to !== this.goal && (next === NONE || ((next & 7) < UPRIGHT && !this.isOpen(next))))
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
    this.frontier.push(node)
  }

  private baseOf(node: number): number {
    const { base } = this
    while (base[node] !== node) node = base[node] = base[base[node]]
    return node
  }

  private commonBase(a: number, b: number, root: number): number {
    const mark = ++this.lastMark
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
