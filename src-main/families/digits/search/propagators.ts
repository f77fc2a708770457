import { lowestBit } from '@shared/base/bits'
import { memoizeWeakly, range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { MOST_DIGITS } from '@shared/families/digits/board'
import { Propagator } from '@main/solving/propagator'
import { UnionTable } from '@main/solving/union-table'
import type { DigitLayout, Overlap } from '../layout'
import { combinationsOf } from '../weights'
import type { Candidates } from './candidates'

/** For each 32 of some sets of digits: given a mask, a bit for every set that it meets. */
const meetingsOf = memoizeWeakly((sets: readonly number[]): UnionTable[] =>
  range(Math.ceil(sets.length / 32)).map((word) => {
    const some = sets.slice(32 * word, 32 * word + 32)
    const holdersOf = (digit: number) =>
      some.reduce((bits, set, i) => bits | (((set >> digit) & 1) << i), 0)
    return new UnionTable(MOST_DIGITS, holdersOf)
  }),
)

const NO_SETS: number[] = []

/** A sum of digits that all differ. */
export class CombinationPropagator extends Propagator<Candidates> {
  private readonly combinations: number[]
  private readonly meetings: UnionTable[]
  private readonly overlaps: Overlap[]
  private readonly all: number

  constructor(cells: Cells, target: number, layout: DigitLayout) {
    super(cells)
    this.combinations = combinationsOf(layout.size)[cells.length]?.[target] ?? NO_SETS
    this.meetings = meetingsOf(this.combinations)
    this.overlaps = layout.overlaps(cells)
    this.all = layout.domain.values
  }

  narrow(candidates: Candidates): boolean {
    const { cells, combinations, overlaps } = this
    const { masks } = candidates
    let placed = 0
    let open = 0
    let possible = 0
    let certain = ~0
    for (let word = 0; word < this.meetings.length; word++) {
      const meetings = this.meetings[word]
      let live = ~0
      for (let i = 0; i < cells.length; i++) {
        const mask = masks[cells[i]]
        open |= mask
        placed |= mask & (((mask & (mask - 1)) - 1) >> 31)
        live &= meetings.of(mask)
      }
      for (live &= ~meetings.of(this.all & ~open); live !== 0; live &= live - 1) {
        const digits = combinations[32 * word + lowestBit(live)]
        possible |= digits
        certain &= digits
      }
    }
    certain &= ~placed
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
