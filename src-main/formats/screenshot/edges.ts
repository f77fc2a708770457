import { clamp } from '@shared/base/lists'
import type { Plane } from './edge-pixels'

function withoutShortRuns({ breadth, length, values }: Plane, shortest: number): Plane {
  const kept = new Uint8Array(values.length)
  const runs = new Int32Array(breadth)
  for (let along = 0, i = 0; along < length; along++) {
    for (let across = 0; across < breadth; across++, i++) {
      const run = (runs[across] = values[i] ? runs[across] + 1 : 0)
      if (run > shortest) kept[i] = 1
      else if (run === shortest) for (let back = 0; back < run; back++) kept[i - back * breadth] = 1
    }
  }
  return { breadth, length, values: kept }
}

/** Running totals in both directions. Edge pixels side by side are one edge, counted at their middle. */
function totalsOf({ breadth, length, values }: Plane): Int32Array {
  const totals = new Int32Array((breadth + 1) * (length + 1))
  for (let along = 0; along < length; along++) {
    const row = (along + 1) * (breadth + 1) + 1
    for (let across = 0, width = 0; across <= breadth; across++) {
      if (across < breadth && values[along * breadth + across]) {
        width++
      } else if (width > 0) {
        totals[row + across - Math.ceil(width / 2)] = 1
        width = 0
      }
    }
    for (let i = row, inRow = 0; i < row + breadth; i++) {
      inRow += totals[i]
      totals[i] = totals[i - breadth - 1] + inRow
    }
  }
  return totals
}

/** The edges that run straight for at least `shortest` pixels. */
export class Edges {
  readonly breadth: number
  readonly length: number
  private readonly totals: Int32Array

  constructor(edgePixels: Plane, shortest: number) {
    this.breadth = edgePixels.breadth
    this.length = edgePixels.length
    this.totals = totalsOf(withoutShortRuns(edgePixels, shortest))
  }

  /** How many pixels of edge lie in a box: `from` and `to` across, `start` and `end` along. */
  count(from: number, to: number, start: number, end: number): number {
    const { totals, breadth, length } = this
    const left = clamp(Math.round(from), 0, breadth)
    const right = clamp(Math.round(to), 0, breadth)
    const top = clamp(Math.round(start), 0, length) * (breadth + 1)
    const bottom = clamp(Math.round(end), 0, length) * (breadth + 1)
    return totals[bottom + right] - totals[bottom + left] - totals[top + right] + totals[top + left]
  }
}
