import { flood, neighbourTable, type Grid } from '@shared/base/grid'
import { keptOf } from '@shared/board/design'
import { regionCells, type Regions } from '@shared/board/regions'
import type { Image } from '@shared/board/symmetry'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { imagesFor } from '../symmetry'

export type Painted = Puzzle & { regions: Regions }

/** Empty for a puzzle whose regions are not painted. */
export const regionsOf = (puzzle: Puzzle): Regions =>
  ('regions' in rulesOf(puzzle).keys && (puzzle as Partial<Painted>).regions) || []

export type Stroke = readonly [cell: number, region: number | null]

/** A board whose regions are being changed. */
export class Painting<P extends Painted> {
  readonly grid: Grid
  readonly neighbours: readonly (readonly number[])[]
  readonly regions: (number | null)[]
  /** The moves of the symmetry that the board asks for. */
  readonly images: Image[]
  private readonly areas = new Map<number | null, number>()
  private readonly kept: readonly (number | null)[]

  constructor(private readonly start: P) {
    this.grid = gridOf(start)
    this.neighbours = neighbourTable(this.grid)
    this.regions = [...start.regions]
    this.images = imagesFor(start)
    this.kept = keptOf(start).filter((region) => this.regions.includes(region))
    for (const region of this.regions) this.areas.set(region, this.area(region) + 1)
  }

  /** The board as it stands. It shares its regions with this painting. */
  get puzzle(): P {
    return { ...this.start, regions: this.regions }
  }

  area(region: number | null): number {
    return this.areas.get(region) ?? 0
  }

  /** A kept region neither gains nor loses a cell. */
  isKept(region: number | null): boolean {
    return this.kept.includes(region)
  }

  /** Returns the strokes that undo these. */
  paint(strokes: readonly Stroke[]): Stroke[] {
    const undo = strokes.map(([cell, region]): Stroke => {
      const before = this.regions[cell]
      this.regions[cell] = region
      this.areas.set(before, this.area(before) - 1)
      this.areas.set(region, this.area(region) + 1)
      return [cell, before]
    })
    return undo.reverse()
  }

  /** Some strokes and their images, each for the region that mirrors its own. Null if they disagree. */
  mirrored(strokes: readonly Stroke[]): Stroke[] | null {
    const { regions } = this
    const all = new Map<number, number | null>()
    for (const [cell, region] of strokes) {
      const member = regions.indexOf(region)
      for (const image of this.images) {
        const partner = region === null ? null : regions[image[member]]
        if (partner === undefined || (all.get(image[cell]) ?? partner) !== partner) return null
        all.set(image[cell], partner)
      }
    }
    return [...all]
  }

  /** The other regions that share a side with the cell, and may grow. */
  regionsBeside(cell: number): number[] {
    const { regions } = this
    const beside: number[] = []
    for (const next of this.neighbours[cell]) {
      const region = regions[next]
      if (region === null || region === regions[cell] || this.isKept(region)) continue
      if (!beside.includes(region)) beside.push(region)
    }
    return beside
  }

  /** How many of the cell's sides the region touches. */
  contact(cell: number, region: number | null): number {
    let sides = 0
    for (const next of this.neighbours[cell]) if (this.regions[next] === region) sides++
    return sides
  }

  /** How much shorter the borders get if the cell joins the region. */
  smoothing(cell: number, region: number): number {
    return this.contact(cell, region) - this.contact(cell, this.regions[cell])
  }

  /** Whether the cell's region would be no more split without it, and keep `leastArea` cells. */
  canSpare(cell: number, leastArea: number): boolean {
    const { regions } = this
    const region = regions[cell]
    if (region === null) return true
    if (this.area(region) <= leastArea || this.isKept(region)) return false
    const own = this.neighbours[cell].filter((next) => regions[next] === region)
    if (own.length < 2) return true
    const reached = flood(this.grid, own[0], (next) => next !== cell && regions[next] === region)
    return own.every((next) => reached.includes(next))
  }
}

export function keptCells(puzzle: Puzzle & { regions?: Regions }): number[] {
  const cells = regionCells(puzzle.regions ?? [])
  return keptOf(puzzle).flatMap((region) => cells.get(region) ?? [])
}
