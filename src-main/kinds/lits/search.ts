import { blockAt, cellsOf, neighbourTable } from '@shared/base/grid'
import { regionCells } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { Lits } from '@shared/kinds/lits'
import { IS_EMPTY, IS_OPEN, IS_SHADED, perGrid } from '@main/families/shading/rules'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import { Links } from './links'
import { tetrominoesByRegion, type Tetromino } from './tetrominoes'

const FIRST_DEAD_ENDS = 30

const blocksAt = perGrid((grid) => {
  const blocks = cellsOf(grid).map((): Cells[] => [])
  for (const corner of cellsOf(grid)) {
    const block = blockAt(grid, corner) ?? []
    for (const cell of block) blocks[cell].push(block)
  }
  return blocks
})

/** Strikes out tetrominoes. Its state is a mask for each cell, and then for each tetromino whether it is out. */
class TetrominoSearch extends GuessingSearch {
  private readonly masks: Int32Array
  private readonly isOut: Int32Array
  private readonly shapes: Tetromino[]
  private readonly regions: Cells[]
  /** Where each region's tetrominoes start among `shapes`, and where the last one's end. */
  private readonly starts = [0]
  private readonly regionAt: Int32Array
  /** For each region, how many tetrominoes it has left. */
  private readonly left: Int32Array
  private readonly covers: Int32Array
  private readonly neighbours: readonly Cells[]
  private readonly blocks: Cells[][]
  private readonly links: Links
  private readonly due = new Set<number>()
  private culprit = 0
  private isBroken = false

  constructor(puzzle: Lits, lists: Tetromino[][], budget: Budget, visit: Visit) {
    const [area, shapes] = [puzzle.regions.length, ([] as Tetromino[]).concat(...lists)]
    const state = new Int32Array(area + shapes.length + lists.length)
    super(state, lists.length + 1, budget, visit)
    this.masks = state.subarray(0, area).fill(IS_OPEN)
    this.isOut = state.subarray(area, area + shapes.length)
    this.left = state.subarray(area + shapes.length)
    this.shapes = shapes
    this.regions = [...regionCells(puzzle.regions).values()]
    this.regionAt = new Int32Array(area).fill(-1)
    this.covers = new Int32Array(area)
    this.neighbours = neighbourTable(puzzle)
    this.blocks = blocksAt(puzzle)
    this.links = new Links(this.neighbours)
    this.regions.forEach((cells, region) => {
      for (const cell of cells) this.regionAt[cell] = region
      this.starts.push(this.starts[region] + lists[region].length)
      this.due.add(region)
    })
  }

  protected settle(): boolean {
    const { due, masks } = this
    while (!this.isBroken) {
      for (const region of due) {
        due.delete(region)
        if (!this.isBroken) this.settleRegion((this.culprit = region))
      }
      this.budget.spend(1 + (masks.length >> 4))
      const removed = this.isBroken ? null : this.links.removals(masks)
      if (!removed) break
      if (removed.length === 0) return true
      for (const [cell, lost] of removed) this.keep(cell, ~lost)
    }
    due.clear()
    this.isBroken = false
    return false
  }

  private settleRegion(region: number): void {
    const { masks, isOut, covers, shapes, starts } = this
    const cells = this.regions[region]
    let shaded = 0
    for (let i = 0; i < cells.length; i++) {
      covers[cells[i]] = 0
      if (masks[cells[i]] === IS_SHADED) shaded++
    }
    let left = 0
    let last = shapes[0]
    for (let shape = starts[region]; shape < starts[region + 1]; shape++) {
      if (isOut[shape] || !this.fits(shapes[shape].cells, shaded)) {
        isOut[shape] = 1
        continue
      }
      left++
      last = shapes[shape]
      for (let i = 0; i < last.cells.length; i++) covers[last.cells[i]]++
    }
    this.budget.spend((starts[region + 1] - starts[region]) >> 4)
    if (left === 0) this.isBroken = true
    for (let i = 0; i < cells.length && left > 0; i++)
      if (covers[cells[i]] % left === 0)
        this.keep(cells[i], covers[cells[i]] ? IS_SHADED : IS_EMPTY)
    if (left === 1 && this.left[region] !== 1) this.barTwinsOf(last, region)
    this.left[region] = left
  }

  private fits(cells: Cells, shaded: number): boolean {
    for (let i = 0; i < cells.length; i++) {
      if (this.masks[cells[i]] === IS_EMPTY) return false
      if (this.masks[cells[i]] === IS_SHADED) shaded--
    }
    return shaded === 0
  }

  private barTwinsOf({ cells, letter }: Tetromino, region: number): void {
    for (const cell of cells)
      for (const next of this.neighbours[cell])
        if (this.regionAt[next] !== region) this.barCovering([next], letter)
  }

  /** Strikes out each tetromino, or each of one letter, that covers all of these cells. */
  private barCovering(cells: Cells, letter?: string): void {
    const { isOut, shapes, starts } = this
    const region = this.regionAt[cells[0]]
    if (region < 0) return
    for (let shape = starts[region]; shape < starts[region + 1]; shape++) {
      if (isOut[shape] || (letter && shapes[shape].letter !== letter)) continue
      let covered = 0
      while (covered < cells.length && shapes[shape].cells.includes(cells[covered])) covered++
      if (covered < cells.length) continue
      isOut[shape] = 1
      this.due.add(region)
    }
  }

  private keep(cell: number, values: number): void {
    const { masks, regionAt } = this
    if ((masks[cell] & ~values) === 0) return
    if ((masks[cell] &= values) === 0) this.isBroken = true
    if (regionAt[cell] >= 0) this.due.add(regionAt[cell])
    if (masks[cell] !== IS_SHADED) return
    for (const block of this.blocks[cell]) {
      const rest = block.filter((each) => masks[each] !== IS_SHADED)
      if (rest.length === 0) this.isBroken = true
      else if (rest.length === 1) this.keep(rest[0], IS_EMPTY)
      else if (regionAt[rest[0]] === regionAt[rest[1]]) this.barCovering(rest)
    }
  }

  protected blameCulprits(weight: number): void {
    this.blame[this.culprit] += weight
  }

  /** A cell to shade: one of the tightest region, and unpainted ones last. */
  protected nextGuess(): number {
    const { left, blame, masks } = this
    let best = -1
    for (let region = 0; region < left.length; region++)
      if (left[region] > 1 && (best < 0 || left[region] / blame[region] < left[best] / blame[best]))
        best = region
    return best < 0
      ? masks.indexOf(IS_OPEN)
      : (this.regions[best].find((cell) => masks[cell] === IS_OPEN) ?? -1)
  }

  protected take(cell: number): void {
    this.keep(cell, IS_SHADED)
  }

  protected refuse(cell: number): void {
    this.keep(cell, IS_EMPTY)
  }

  protected solution(): number[] {
    return [...this.masks.keys()].filter((cell) => this.masks[cell] === IS_SHADED)
  }
}

export const searchTetrominoes = (puzzle: Lits, budget: Budget, visit: Visit): void =>
  new TetrominoSearch(puzzle, [...tetrominoesByRegion(puzzle).values()], budget, visit).runToEnd(
    FIRST_DEAD_ENDS,
  )
