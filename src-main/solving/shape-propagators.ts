import { neighbourTable, touchTable, type Grid } from '@shared/base/grid'
import type { Connected, Piece, Share, Unlike } from '@shared/board/primitives'
import { placementsIn, type Placement } from '@shared/board/shapes'
import type { Cells } from '@shared/board/values'
import { IN, Links, OPEN, OUT } from './links'
import { Propagator, type Domains } from './propagator'

/** For each of its cells, the places among them of that cell's neighbours. */
export function graphOf({ cells, corners }: Connected, grid: Grid): Cells[] {
  const table = (corners ? touchTable : neighbourTable)(grid)
  const nodeAt = new Map(cells.map((cell, node) => [cell, node]))
  return cells.map((cell) => {
    const nodes: number[] = []
    for (const next of table[cell]) if (nodeAt.has(next)) nodes.push(nodeAt.get(next) ?? 0)
    return nodes
  })
}

/** A cell that is cut off is not joined, and one through which alone two parts can meet is. */
export class ConnectedPropagator extends Propagator {
  override readonly isDear = true
  override readonly isThorough = true
  private links?: Links

  constructor(
    private readonly connected: Connected,
    private readonly grid: Grid,
  ) {
    super(connected.cells)
  }

  narrow(domains: Domains): boolean {
    const { cells } = this
    const { values } = this.connected
    const links = (this.links ??= new Links(graphOf(this.connected, this.grid)))
    const { states, cuts } = links
    for (let node = 0; node < cells.length; node++) {
      const mask = domains.masks[cells[node]]
      states[node] = !(mask & values) ? OUT : mask & ~values ? OPEN : IN
    }
    domains.steps += 8 * cells.length
    if (!links.explore()) return true
    for (let i = 0; i < cuts.length; i += 3) domains.keep(cells[cuts[i]], values)
    for (let node = 0; node < cells.length; node++)
      if (links.isCutOff(node) && !domains.keep(cells[node], ~values)) return false
    return true
  }
}

function countSure(masks: Int32Array, cells: Cells, values: number): number {
  let sure = 0
  for (let i = 0; i < cells.length; i++) if (!(masks[cells[i]] & ~values)) sure++
  return sure
}

function countPossible(masks: Int32Array, cells: Cells, values: number): number {
  let possible = 0
  for (let i = 0; i < cells.length; i++) if (masks[cells[i]] & values) possible++
  return possible
}

/** Whether it covers all `sure` cells that hold one of the values, and none that cannot. */
function fits({ cells }: Placement, masks: Int32Array, values: number, sure: number): boolean {
  for (let i = 0; i < cells.length; i++) {
    const mask = masks[cells[i]]
    if (!(mask & values)) return false
    if (!(mask & ~values)) sure--
  }
  return sure === 0
}

/** For each cell, how many placements cover it. It is all zeros between uses. */
let covers = new Int32Array(0)

/** Settles what all the placements that fit, and are not barred, agree on. */
function keepCommon(
  domains: Domains,
  { cells }: Share,
  values: number,
  placements: Placement[],
  isBarred?: (placement: Placement) => boolean,
): boolean {
  const { masks } = domains
  if (covers.length < masks.length) covers = new Int32Array(masks.length)
  const sure = countSure(masks, cells, values)
  let left = 0
  for (let i = 0; i < placements.length; i++) {
    if (!fits(placements[i], masks, values, sure) || isBarred?.(placements[i])) continue
    left++
    const covered = placements[i].cells
    for (let j = 0; j < covered.length; j++) covers[covered[j]]++
  }
  domains.steps += 3 * (placements.length + cells.length)
  for (let i = 0; i < cells.length && left > 0; i++) {
    const count = covers[cells[i]]
    covers[cells[i]] = 0
    if (count === 0 || count === left) domains.keep(cells[i], count === 0 ? ~values : values)
  }
  return left > 0
}

export class PiecePropagator extends Propagator {
  override readonly isThorough = true
  private readonly placements: Placement[]

  constructor(
    private readonly piece: Piece,
    grid: Grid,
  ) {
    super(piece.cells)
    this.placements = placementsIn(grid, piece)
  }

  narrow(domains: Domains): boolean {
    return keepCommon(domains, this.piece, this.piece.values, this.placements)
  }
}

/** Once one side's piece is finished, the other's cannot be its twin and touch it. */
export class UnlikeShapesPropagator extends Propagator {
  override readonly isDear = true
  private placements?: Placement[][]

  constructor(
    private readonly unlike: Unlike,
    private readonly grid: Grid,
  ) {
    super(unlike.cells)
  }

  narrow(domains: Domains): boolean {
    return this.barTwins(domains, 0) && this.barTwins(domains, 1)
  }

  private barTwins(domains: Domains, side: number): boolean {
    const { sides, values, where = [] } = this.unlike
    const { masks } = domains
    const { cells, max } = sides[side]
    const touches = (pair: Cells) =>
      !(masks[pair[side]] & ~values) && masks[pair[1 - side]] & values
    domains.steps += where.length
    if (!where.some(touches)) return true
    domains.steps += cells.length
    const sure = countSure(masks, cells, values)
    if (sure < max && sure < countPossible(masks, cells, values)) return true
    const touched = where.filter(touches).map((pair) => pair[1 - side])
    const placements = (this.placements ??= sides.map((each) => placementsIn(this.grid, each)))
    const shape = placements[side].find((each) => fits(each, masks, values, sure))?.shape
    const isTwin = (other: Placement) =>
      other.shape === shape && other.cells.some((cell) => touched.includes(cell))
    return keepCommon(domains, sides[1 - side], values, placements[1 - side], isTwin)
  }
}

/** Once one side's count is known, the other's stops short of it or goes past it. */
export class UnlikeCountsPropagator extends Propagator {
  constructor(private readonly unlike: Unlike) {
    super(unlike.cells)
  }

  narrow(domains: Domains): boolean {
    domains.steps += 2 * this.cells.length
    return this.avoid(domains, 0) && this.avoid(domains, 1)
  }

  private avoid(domains: Domains, side: number): boolean {
    const { sides, values, where } = this.unlike
    const { masks } = domains
    const known = sides[side]
    const count = Math.max(known.min, countSure(masks, known.cells, values))
    if (count !== Math.min(known.max, countPossible(masks, known.cells, values))) return true
    const { cells, min, max } = sides[1 - side]
    const sure = countSure(masks, cells, values)
    const possible = countPossible(masks, cells, values)
    const least = Math.max(min, sure)
    const most = Math.min(max, possible)
    if (least !== count && most !== count) return true
    if (least === most) return where !== undefined && this.keepApart(domains, where, side)
    if (where && !where.some(([a, b]) => !((masks[a] | masks[b]) & ~values))) return true
    const isFull = least === count && count + 1 === possible
    if (!isFull && !(most === count && count - 1 === sure)) return true
    for (const cell of cells)
      if (masks[cell] & values && masks[cell] & ~values)
        domains.keep(cell, isFull ? values : ~values)
    return true
  }

  private keepApart(domains: Domains, pairs: readonly Cells[], side: number): boolean {
    const { values } = this.unlike
    return pairs.every(
      (pair) => domains.masks[pair[side]] & ~values || domains.keep(pair[1 - side], ~values),
    )
  }
}
