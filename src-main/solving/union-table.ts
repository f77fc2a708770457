/** A mask is looked up in two halves, since a whole one has too many values on a large board. */
const HALF = 10
const HALF_VALUES = 1 << HALF

/** For any mask of up to 20 values, the union of what `entryOf` gives for each of them. */
export class UnionTable {
  private readonly low = new Int32Array(HALF_VALUES)
  private readonly high: Int32Array

  constructor(largest: number, entryOf: (value: number) => number) {
    this.high = new Int32Array(1 << Math.max(largest + 1 - HALF, 0))
    for (let value = 0; value <= largest; value++) {
      const half = value < HALF ? this.low : this.high
      const [bit, entry] = [1 << (value % HALF), entryOf(value)]
      for (let rest = 0; rest < bit; rest++) half[bit + rest] = half[rest] | entry
    }
  }

  of(mask: number): number {
    return this.low[mask & (HALF_VALUES - 1)] | this.high[mask >> HALF]
  }
}
