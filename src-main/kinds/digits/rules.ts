import type { Clue } from '@shared/kinds/digits/board'
import { memoize } from '@shared/lists'
import { Rule, type Candidates } from './candidates'
import { diagramOf, type Diagram } from './diagram'
import type { Cells, Layout, Overlap } from './layout'

/** Every set of digits, by how many there are and then by their sum. */
export const combinationsOf = memoize((size: number) => {
  const sets: number[][][] = []
  function extend(mask: number, count: number, total: number, next: number) {
    ;((sets[count] ??= [])[total] ??= []).push(mask)
    for (let digit = next; digit <= size; digit++)
      extend(mask | (1 << digit), count + 1, total + digit, digit + 1)
  }
  extend(0, 0, 0, 1)
  return sets
})

/** A sum of digits that all differ. */
export class CombinationRule extends Rule {
  private readonly combinations: number[]
  private readonly overlaps: Overlap[]

  constructor(cells: Cells, target: number, layout: Layout) {
    super(cells)
    this.combinations = combinationsOf(layout.size)[cells.length]?.[target] ?? []
    this.overlaps = layout.overlaps(cells)
  }

  narrow(candidates: Candidates): boolean {
    const { cells, combinations, overlaps } = this
    const { masks } = candidates
    let placed = 0
    let open = 0
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      open |= mask
      if ((mask & (mask - 1)) === 0) placed |= mask
    }
    let possible = 0
    let certain = ~placed
    for (let c = 0; c < combinations.length; c++) {
      const digits = combinations[c]
      if (((digits & ~open) | (placed & ~digits)) !== 0) continue
      let fits = 0
      while (fits < cells.length && (masks[cells[fits]] & digits) !== 0) fits++
      if (fits < cells.length) continue
      possible |= digits
      certain &= digits
    }
    candidates.steps += 10 + 2 * combinations.length + 3 * cells.length
    if (possible === 0 || !candidates.remove(cells, ~possible)) return false
    if (certain === 0) return true
    for (let o = 0; o < overlaps.length; o++) {
      const { inside, rest } = overlaps[o]
      let locked = certain
      for (let i = 0; i < cells.length; i++)
        if (((inside >> i) & 1) === 0) locked &= ~masks[cells[i]]
      if (locked !== 0 && !candidates.remove(rest, locked)) return false
    }
    return candidates.require(cells, certain)
  }
}

/** Keeps the digits on some path through a cage's diagram. */
export class DiagramRule extends Rule {
  private readonly layers: Diagram
  /** For each node: 0 if not yet seen, else 1 + whether a path goes on from it to the end. */
  private readonly marks: Uint8Array[]
  private readonly supported: Int32Array

  constructor(clue: Clue, size: number) {
    super(clue.cells)
    this.layers = diagramOf(clue, size)
    this.marks = this.layers.map((layer) => new Uint8Array(layer.length))
    this.supported = new Int32Array(clue.cells.length)
  }

  narrow(candidates: Candidates): boolean {
    const { cells, marks, supported } = this
    supported.fill(0)
    for (let i = 0; i < marks.length; i++) marks[i].fill(0)
    if (marks[0].length === 0 || !this.leadsOn(candidates, 0, 0)) return false
    for (let i = 0; i < cells.length; i++) candidates.keep(cells[i], supported[i])
    return true
  }

  private leadsOn(candidates: Candidates, depth: number, node: number): boolean {
    if (depth === this.cells.length) return true
    const marks = this.marks[depth]
    if (marks[node] !== 0) return marks[node] === 2
    const edges = this.layers[depth][node]
    const mask = candidates.masks[this.cells[depth]]
    let digits = 0
    for (let digit = 1; digit < edges.length; digit++) {
      if (((mask >> digit) & 1) === 0 || edges[digit] < 0) continue
      if (this.leadsOn(candidates, depth + 1, edges[digit])) digits |= 1 << digit
    }
    candidates.steps += 3 * edges.length
    this.supported[depth] |= digits
    marks[node] = digits === 0 ? 1 : 2
    return digits !== 0
  }
}

/** Two groups of cells that hold the same digits. Over two houses, this is locked candidates. */
export class LeftoverRule extends Rule {
  constructor(
    private readonly plus: Cells,
    private readonly minus: Cells,
  ) {
    super([...plus, ...minus])
  }

  narrow(candidates: Candidates): boolean {
    const { plus, minus } = this
    const unshared = candidates.union(plus) ^ candidates.union(minus)
    return unshared === 0 || candidates.remove(this.cells, unshared)
  }
}
