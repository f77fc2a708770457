import type { Cells } from '@shared/board/values'
import { Propagator } from '@main/solving/propagator'
import type { Layout, Overlap } from '../layout'
import { combinationsOf } from '../weights'
import type { Candidates } from './candidates'

/** A sum of digits that all differ. */
export class CombinationPropagator extends Propagator<Candidates> {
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

/** Two groups of cells that hold the same digits. Over two houses, this is locked candidates. */
export class LeftoverPropagator extends Propagator<Candidates> {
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
