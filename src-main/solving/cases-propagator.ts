import { countBits, hasOneBit } from '@shared/base/bits'
import { memoizeWeakly } from '@shared/base/lists'
import type { Cases, Domain } from '@shared/board/primitives'
import { Propagator, type Domains } from './propagator'

/** Rules with the same rows share this. */
const flattened = memoizeWeakly((rows: Cases['rows']) => Int32Array.from(rows.flat()))

/** Keeps the values of the rows that still fit. Where the cells differ, each row's singles count. */
export class CasesPropagator extends Propagator {
  override readonly isDear = true
  private readonly rows: Int32Array
  private readonly open: Int32Array
  private readonly support: Int32Array
  /** If the cells all differ, a row needs as many values as it has cells. */
  private readonly areDistinct: boolean

  constructor({ cells, rows }: Cases, { differ }: Domain) {
    super(cells)
    this.rows = flattened(rows)
    this.open = new Int32Array(cells.length)
    this.support = new Int32Array(cells.length)
    this.areDistinct = cells.every((a, i) => cells.slice(0, i).every((b) => differ?.(a, b)))
  }

  narrow(domains: Domains): boolean {
    const { cells, rows, open, support, areDistinct } = this
    const { length } = cells
    for (let i = 0; i < length; i++) {
      open[i] = domains.masks[cells[i]]
      support[i] = 0
    }
    let certain = areDistinct ? ~0 : 0
    for (let start = 0; start < rows.length; start += length) {
      let fits = 0
      let reached = 0
      let twice = 0
      let placed = 0
      for (let common; fits < length && (common = rows[start + fits] & open[fits]) !== 0; fits++) {
        twice |= reached & common
        reached |= common
        if (areDistinct && hasOneBit(common)) {
          if (placed & common) break
          placed |= common
        }
      }
      if (fits < length) continue
      const spare = areDistinct ? countBits(reached) - length : Infinity
      if (spare < 0) continue
      certain &= spare === 0 ? reached : 0
      const hidden = spare === 0 ? reached & ~twice : 0
      for (let i = 0; i < length; i++) {
        const common = rows[start + i] & open[i]
        support[i] |= hasOneBit(common) ? common : common & hidden || common & ~placed
      }
    }
    domains.steps += 10 + rows.length
    for (let i = 0; i < length; i++) if (!domains.keep(cells[i], support[i])) return false
    return certain === 0 || domains.mustHold(cells, certain)
  }
}
