import type { Cells } from '@shared/board/values'
import { Propagator } from '@main/solving/propagator'
import type { Candidates } from './candidates'

/** Cells that hold every digit. One that has a single place goes there. */
export class HousePropagator extends Propagator<Candidates> {
  narrow(candidates: Candidates): boolean {
    const { cells } = this
    const { masks } = candidates
    let once = 0
    let twice = 0
    let placed = 0
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      twice |= once & mask
      once |= mask
      // Without a branch, which would be guessed wrong half the time.
      placed |= mask & (((mask & (mask - 1)) - 1) >> 31)
    }
    candidates.steps += 2 * cells.length
    if (once !== (2 << cells.length) - 2) return false
    const hidden = once & ~twice & ~placed
    for (let i = 0; hidden !== 0 && i < cells.length; i++) {
      const own = masks[cells[i]] & hidden
      if ((own & (own - 1)) !== 0) return false
      if (own !== 0) candidates.keep(cells[i], own)
    }
    return true
  }
}

/** Two groups of cells that hold the same digits. Over two houses, this is locked candidates. */
export class LeftoverPropagator extends Propagator<Candidates> {
  override readonly isDear = true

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
