import type { CluedCage } from '@shared/constraints/cage/cage'
import type { Budget } from '@main/solving/budget'
import { Propagator } from '@main/solving/propagator'
import type { DigitLayout, Overlap } from '../layout'
import { listFillings, type Table } from './cage-fillings'
import type { Candidates } from './candidates'

const MOST_CELLS = 7
/** A larger table waits until the quick rules are done. */
const DEAR_MASKS = 100
const CACHE_ENTRIES = 20_000
const CACHE_MASKS = 4_000_000

const cache = new Map<string, Table | null>()
let cachedMasks = 0

/** The cage's table, or null if it is too big to be worth having. */
export function tableOf(clue: CluedCage, layout: DigitLayout, budget: Budget): Table | null {
  const { cells, op, target } = clue
  if (cells.length > MOST_CELLS) return null
  const rivals: number[] = []
  let shape = cells.length
  for (let position = 0; position < cells.length; position++) {
    let mask = 0
    for (let i = 0; i < position; i++) {
      if (layout.peers.sees(cells[position], cells[i])) mask |= 1 << i
    }
    rivals.push(mask)
    shape = (shape << position) | mask
  }
  // Charged whether cached or not, so that the work never depends on earlier puzzles.
  budget.spend(3 ** cells.length)
  const key = `${layout.size} ${target}${op}${shape}`
  let table = cache.get(key)
  if (table === undefined) {
    if (cache.size >= CACHE_ENTRIES || cachedMasks >= CACHE_MASKS) {
      cache.clear()
      cachedMasks = 0
    }
    table = listFillings(clue, layout.size, rivals)
    cache.set(key, table)
    cachedMasks += table?.length ?? 0
  }
  return table
}

const open = new Int32Array(MOST_CELLS)
const supported = new Int32Array(MOST_CELLS)

/**
 * Keeps the digits that some filling uses, and clears from a unit those that every filling puts
 * there. Dead fillings are swapped to the back, so restoring the count of live ones revives them.
 */
export class TablePropagator extends Propagator<Candidates> {
  override readonly isDear: boolean
  private readonly starts: number[] = []
  private readonly overlaps: Overlap[]

  /** `slot` is where in `masks` to keep the count. */
  constructor(
    cells: CluedCage['cells'],
    private readonly table: Table,
    private readonly slot: number,
    { masks }: Candidates,
    layout: DigitLayout,
  ) {
    super(cells)
    for (let start = 0; start < table.length; start += cells.length) this.starts.push(start)
    this.isDear = table.length > DEAR_MASKS
    this.overlaps = layout.overlaps(cells)
    masks[slot] = this.starts.length
  }

  narrow(candidates: Candidates): boolean {
    const { cells, table, starts } = this
    const { masks } = candidates
    const { length } = cells
    for (let i = 0; i < length; i++) {
      open[i] = masks[cells[i]]
      supported[i] = 0
    }
    let live = masks[this.slot]
    candidates.steps += 10 + live * length
    for (let index = live - 1; index >= 0; index--) {
      const start = starts[index]
      let fits = 0
      while (fits < length && (table[start + fits] & open[fits]) !== 0) fits++
      if (fits === length) {
        for (let i = 0; i < length; i++) supported[i] |= table[start + i]
      } else {
        starts[index] = starts[--live]
        starts[live] = start
      }
    }
    if (live === 0) return false
    masks[this.slot] = live
    for (let i = 0; i < length; i++) candidates.keep(cells[i], supported[i])
    return live === 1 || this.clearUnits(candidates, live)
  }

  private clearUnits(candidates: Candidates, live: number): boolean {
    const { table, starts, overlaps } = this
    for (let o = 0; o < overlaps.length; o++) {
      const { inside, rest } = overlaps[o]
      let certain = candidates.union(rest)
      for (let index = 0; index < live && certain !== 0; index++) {
        let digits = 0
        for (let i = 0; inside >> i !== 0; i++)
          if ((inside >> i) & 1) digits |= table[starts[index] + i]
        certain &= digits
      }
      if (certain !== 0 && !candidates.remove(rest, certain)) return false
    }
    return true
  }
}
