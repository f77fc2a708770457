import { flood, neighbourTable, piecesOf, square, type Grid } from '@shared/base/grid'
import { cheapest, filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { keptOf } from '@shared/board/design'
import { unpaintedCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import { missingRegions } from '@main/families/regions/repainting'
import { piecesOfZones } from '@main/families/regions/zones'
import type { Zones } from '@main/interfaces/repairer'

/** A painted board, and the zone that each region stands for. */
export interface Division {
  regions: number[]
  homes: ReadonlyMap<number, number>
}

/* Flaws are counted in walls that the picture does not have. */
const ON_GROUND = { wall: 0.3, stray: 2.5 }
const IN_PICTURE = { wall: 1, stray: 36 }
/** A wall across a feature of this many cells, such as a mouth, counts double. */
const FEATURE_AREA = 30
/** By area. A tiny region gives its queen away, and looks like a blemish. */
const CRUMB = [0, 14, 2.6, 1.5, 0.8, 0.4]
/** A region in pieces is plain to see if it has its colour to itself, and hard among shades of it. */
const SPLIT = { alone: 0.5, amongShades: 7, cut: 8 }
const PATCHES = [2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 12, Infinity]
const ODDS = { recut: 0.4, piece: 0.05, stray: 0.08, open: 0.7 }

/** Divides the blank cells of a one-star board among zones, and changes the division at random. */
export class Zoning {
  private readonly grid: Grid
  private readonly beside: readonly (readonly number[])[]
  private readonly blank: number[]
  private readonly added: number[]
  private readonly kept: readonly number[]
  private readonly wallWeights: number[] = []

  constructor(
    private readonly draft: Queens,
    private readonly zones: Zones,
    private readonly random: Random,
  ) {
    this.grid = square(draft.size)
    this.beside = neighbourTable(this.grid)
    this.blank = unpaintedCells(draft.regions)
    this.added = missingRegions(draft.regions, draft.size)
    this.kept = keptOf(draft).filter((region) => draft.regions.includes(region))
    for (const piece of piecesOfZones(this.grid, zones))
      for (const cell of piece)
        this.wallWeights[cell] =
          zones.of[cell] < zones.grounds ? 1 : 1 + FEATURE_AREA / piece.length
  }

  /** Each cell goes to the nearest queen of its zone, or failing that of any. */
  round(answer: readonly number[]): Division | null {
    const { draft, beside, kept } = this
    const { of, maySplit } = this.zones
    const regions = draft.regions.map((region) => region ?? -1)
    const queens = answer.filter((cell) => regions[cell] < 0)
    if (queens.length !== this.added.length) return null
    queens.forEach((cell, i) => (regions[cell] = this.added[i]))
    const homes = new Map(answer.map((cell) => [regions[cell], of[cell]]))
    const spread = (mayEnter: (from: number, to: number) => boolean) => {
      const reached = range(regions.length).filter((cell) => regions[cell] >= 0)
      for (const cell of reached)
        for (const next of beside[cell]) {
          if (regions[next] >= 0 || kept.includes(regions[cell]) || !mayEnter(cell, next)) continue
          regions[next] = regions[cell]
          reached.push(next)
        }
    }
    spread((from, to) => of[from] === of[to])
    for (const cell of maySplit ? this.blank.filter((each) => regions[each] < 0) : [])
      regions[cell] = regions[queens.find((queen) => of[queen] === of[cell]) ?? cell]
    spread((from) => draft.regions[from] === null)
    spread(() => true)
    return regions.includes(-1) ? null : { regions, homes }
  }

  flawsOf(division: Division): number {
    const { regions, homes } = division
    const { of, grounds } = this.zones
    const isSeen = filled(regions.length, false)
    const areas = new Map<number, number>()
    const split = new Set<number>()
    let flaws = 0
    for (const start of this.blank) {
      if (isSeen[start]) continue
      const region = regions[start]
      const home = homes.get(region) ?? 0
      const piece = [start]
      let isCut = false
      isSeen[start] = true
      for (const cell of piece) {
        const { wall, stray } = home < grounds && of[cell] < grounds ? ON_GROUND : IN_PICTURE
        if (of[cell] !== home) flaws += stray
        for (const next of this.beside[cell]) {
          if (regions[next] === region && !isSeen[next]) piece.push(next)
          if (regions[next] === region) isSeen[next] = true
          else if (of[next] === of[cell])
            [flaws, isCut] = [flaws + (wall * this.wallWeights[cell]) / 2, true]
        }
      }
      // Beside a region of its own colour, a small piece is easily taken for a region.
      if (areas.has(region) && isCut)
        flaws += SPLIT.cut / Math.min(piece.length, areas.get(region) ?? 1)
      if (areas.has(region)) split.add(region)
      areas.set(region, (areas.get(region) ?? 0) + piece.length)
    }
    for (const area of areas.values()) flaws += CRUMB[area] ?? 2 / area
    for (const region of split)
      flaws += this.alike(division, region).length > 0 ? SPLIT.amongShades : SPLIT.alone
    return flaws
  }

  /** A random change, more likely at the `open` cells, or null. */
  changed(division: Division, open: readonly number[]): Division | null {
    const { random } = this
    const cell = random.pick(open.length > 0 && random.chance(ODDS.open) ? open : this.blank)
    if (this.draft.regions[cell] !== null) return null
    if (random.chance(ODDS.recut)) return this.recut(division, cell)
    const { regions, homes } = division
    if (this.zones.maySplit && random.chance(ODDS.piece)) {
      const taker = random.pick(this.alike(division, regions[cell]))
      const piece = flood(this.grid, cell, (next) => regions[next] === regions[cell])
      return taker === undefined ? null : this.given(division, piece, taker)
    }
    const mayStray = random.chance(ODDS.stray)
    const takersAt = (at: number) =>
      this.takersOf(regions, [at]).filter(
        (taker) => mayStray || homes.get(taker) === this.zones.of[at],
      )
    // Most cells are far from any wall, so it is the nearest that is not.
    const near = new Set([cell])
    for (const at of near) {
      const taker = random.pick(takersAt(at))
      if (taker !== undefined) return this.given(division, [at], taker)
      for (const next of this.beside[at]) if (regions[next] === regions[cell]) near.add(next)
    }
    return null
  }

  /** Merges a region into another, and starts it again as a patch at a cell. */
  private recut(division: Division, cell: number): Division | null {
    const { random } = this
    const { of, maySplit } = this.zones
    const lost = random.pick(this.added)
    const own = this.blank.filter((each) => division.regions[each] === lost)
    const [alike, takers] = [this.alike(division, lost), this.takersOf(division.regions, own)]
    const touching = takers.filter((taker) => alike.includes(taker))
    const heir = random.pick(
      touching.length > 0 ? touching : maySplit && alike.length > 0 ? alike : takers,
    )
    if (heir === undefined) return null
    const regions = division.regions.map((region) => (region === lost ? heir : region))
    const patch = [cell]
    const isFree = (next: number) =>
      regions[next] === regions[cell] && of[next] === of[cell] && !patch.includes(next)
    const roomAt = (at: number) => this.beside[at].filter(isFree).length + 2 * random.next()
    const size = random.pick(PATCHES)
    if (size === Infinity) patch.push(...flood(this.grid, cell, isFree).slice(1))
    while (patch.length < size) {
      const next = cheapest(patch.flatMap((at) => this.beside[at]).filter(isFree), roomAt)
      if (next === undefined) break
      patch.push(next)
    }
    return this.given({ regions, homes: new Map(division.homes).set(lost, of[cell]) }, patch, lost)
  }

  /** Hands over some cells of one region, and whatever they cut off from its largest part. */
  private given(division: Division, cells: number[], taker: number): Division | null {
    const regions = [...division.regions]
    const giver = regions[cells[0]]
    const whole = flood(this.grid, cells[0], (next) => regions[next] === giver)
    const rest = piecesOf(
      this.grid,
      whole.filter((cell) => !cells.includes(cell)),
    )
    const moved = [cells, ...rest.sort((a, b) => b.length - a.length).slice(1)].flat()
    if (moved.some((cell) => this.draft.regions[cell] !== null)) return null
    for (const cell of moved) regions[cell] = taker
    return regions.includes(giver) ? { regions, homes: division.homes } : null
  }

  private takersOf(regions: number[], cells: number[]): number[] {
    return cells
      .flatMap((cell) => this.beside[cell].map((next) => regions[next]))
      .filter((region) => region !== regions[cells[0]] && !this.kept.includes(region))
  }

  private alike({ homes }: Division, region: number): number[] {
    return this.added.filter((other) => other !== region && homes.get(other) === homes.get(region))
  }
}
