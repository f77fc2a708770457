import type { Clue } from '@shared/kinds/digits/board'
import { range } from '@shared/lists'
import type { Budget } from '../../solving/budget'
import { Rule, type Candidates } from './candidates'
import { diagramOf } from './diagram'
import type { Layout, Overlap } from './layout'

const MOST_CELLS = 7
const MOST_FILLINGS = 6000
const MOST_STEPS = 30_000
/** A killer cage with more cells than this does better with `CombinationRule`. */
const MOST_DISTINCT_CELLS = 3
const CACHE_ENTRIES = 20_000
const CACHE_MASKS = 4_000_000

/** Every filling of a cage, one after another, as a one-digit mask for each cell. */
type Table = Int32Array

const cache = new Map<string, Table | null>()
let cachedMasks = 0

/** `rivals[i]` is a mask of the earlier positions that must differ from position i. */
function listFillings(clue: Clue, size: number, rivals: number[]): Table | null {
  const layers = diagramOf(clue, size)
  const masks: number[] = []
  const filling = rivals.map(() => 0)
  let steps = 0
  function extend(depth: number, node: number): boolean {
    if (depth === filling.length) return masks.push(...filling) <= MOST_FILLINGS * depth
    let taken = 0
    for (let i = 0; i < depth; i++) if ((rivals[depth] >> i) & 1) taken |= filling[i]
    const edges = layers[depth][node]
    for (let digit = 1; digit <= size; digit++) {
      filling[depth] = 1 << digit
      if (edges[digit] < 0 || (taken & filling[depth]) !== 0) continue
      if (++steps > MOST_STEPS || !extend(depth + 1, edges[digit])) return false
    }
    return true
  }
  return layers[0].length === 0 || extend(0, 0) ? Int32Array.from(masks) : null
}

/** The cage's table, or null if it is too big to be worth having. */
export function tableOf(clue: Clue, layout: Layout, budget: Budget): Table | null {
  const { cells, op, target, distinct } = clue
  if (cells.length > (distinct ? MOST_DISTINCT_CELLS : MOST_CELLS)) return null
  const rivals = cells.map((cell, position) => {
    let mask = 0
    for (let i = 0; i < position; i++) if (distinct || layout.sees(cell, cells[i])) mask |= 1 << i
    return mask
  })
  // Charged whether cached or not, so that the work never depends on earlier puzzles.
  budget.spend(3 ** cells.length)
  const key = `${layout.size} ${target}${op}${rivals.join()}`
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
export class TableRule extends Rule {
  private readonly starts: number[]
  private readonly overlaps: Overlap[]

  /** `slot` is where in `masks` to keep the count. */
  constructor(
    cells: Clue['cells'],
    private readonly table: Table,
    private readonly slot: number,
    candidates: Candidates,
  ) {
    super(cells)
    this.starts = range(table.length / cells.length).map((i) => i * cells.length)
    this.overlaps = candidates.layout.overlaps(cells)
    candidates.masks[slot] = this.starts.length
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
    // A second pass would find nothing new, so these changes need not wake this rule.
    this.isQueued = true
    for (let i = 0; i < length; i++) candidates.keep(cells[i], supported[i])
    this.isQueued = false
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
