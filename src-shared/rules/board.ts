import { highestBit } from '@shared/base/bits'
import { cellName, type Grid } from '@shared/base/grid'
import { filled, memoize } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Share } from '@shared/board/primitives'
import { regionCells, regionName, type Coloured, type Regions } from '@shared/board/regions'
import type { Cells, Clash } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import { outlineOf, type Outline } from './outline'
import type { Words } from './words'

export type Numbers = readonly (number | null)[]

/** All that is drawn on a region puzzle. */
export interface BoardDrawing extends Grid, Coloured {
  width: number
  regions: Regions
  holes?: Cells
  clues?: Numbers
  rowClues?: Numbers
  columnClues?: Numbers
  constraints?: readonly Constraint[]
}

/** Two regions that touch, by their places in `regions`, with each pair of cells across their wall. */
export interface Border {
  regions: [number, number]
  walls: Cells[]
}

export interface LineClue {
  name: string
  cells: Cells
  value: number
  margin: Clash['margin']
}

/** A drawing, as the rules read it. */
export abstract class Board {
  readonly outline: Outline
  readonly regions: Cells[]
  /** For each cell, its region's place in `regions`, or -1. */
  readonly regionAt: number[]

  constructor(
    readonly drawing: BoardDrawing,
    readonly words: Words,
  ) {
    this.outline = outlineOf(drawing)
    this.regions = [...regionCells(drawing.regions).values()]
    this.regionAt = filled(drawing.regions.length, -1)
    this.regions.forEach((cells, region) => cells.forEach((cell) => (this.regionAt[cell] = region)))
  }

  /** The values that each cell may hold whatever is given, as masks. */
  abstract readonly ranges: () => Int32Array

  /** Every value that some cell may hold. */
  readonly values = memoize<void, number>(() => this.ranges().reduce((all, mask) => all | mask, 2))

  largest(): number {
    return highestBit(this.values())
  }

  /** False for a hole, and for a cell that has no digits until it is painted. */
  isPlayed(cell: number): boolean {
    return this.ranges()[cell] > 1
  }

  /** What all the rules together say of how many cells of a region are shaded. */
  protected abstract boundsOf(region: number): [min: number, max: number]

  readonly shareOf = memoize((region: number): Share => {
    const [min, max] = this.boundsOf(region)
    return { cells: this.regions[region], min, max }
  })

  isWall(a: number, b: number): boolean {
    const { regionAt } = this
    return regionAt[a] >= 0 && regionAt[b] >= 0 && regionAt[a] !== regionAt[b]
  }

  readonly borders = memoize<void, Border[]>(() => {
    const borders: Border[] = []
    this.regions.forEach((cells, own) => {
      const ofOther: Border[] = []
      for (const cell of cells)
        for (const next of this.outline.beside[cell]) {
          const other = this.regionAt[next]
          if (other <= own) continue
          if (!ofOther[other]) borders.push((ofOther[other] = { regions: [own, other], walls: [] }))
          ofOther[other].walls.push([cell, next])
        }
    })
    return borders
  })

  /** The different clues in a region. */
  cluesIn(region: number): number[] {
    const found: number[] = []
    for (const cell of this.regions[region]) {
      const clue = this.drawing.clues?.[cell] ?? null
      if (clue !== null && !found.includes(clue)) found.push(clue)
    }
    return found
  }

  cellClues(): { cell: number; value: number }[] {
    const { clues = [] } = this.drawing
    return this.outline.cells.flatMap((cell) => {
      const value = clues[cell] ?? null
      return value === null ? [] : { cell, value }
    })
  }

  lineClues(): LineClue[] {
    const { rowClues = [], columnClues = [] } = this.drawing
    const cluesOf = (noun: string, clues: Numbers, lines: Cells[]) =>
      clues.flatMap((value, i) => {
        const margin = { row: -1, column: -1, [noun]: i }
        return value === null ? [] : { name: `${noun} ${i + 1}`, cells: lines[i], value, margin }
      })
    return [
      ...cluesOf('row', rowClues, this.outline.rows),
      ...cluesOf('column', columnClues, this.outline.columns),
    ]
  }

  /** Such as r3c5. */
  spot(cell: number): string {
    return cellName(this.outline, cell)
  }

  spots(cells: Cells, conjunction?: string): string {
    const names = cells.map((cell) => this.spot(cell))
    return listed(names, conjunction)
  }

  /** "the blue region", or "the red and blue regions". */
  nameOf(...regions: number[]): string {
    const labels = regions.map((region) => this.drawing.regions[this.regions[region][0]] ?? 0)
    return regionName(this.drawing, ...labels)
  }
}
