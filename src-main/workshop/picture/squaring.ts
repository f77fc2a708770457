import type { Grid } from '@shared/base/grid'
import { range, sum } from '@shared/base/lists'

/** A column is plain if those this far to either side are the same as it. */
const REACH = 3
const LEAST_WIDTH = 0.2

/**
 * The columns of an oblong picture that make it about square. The plain ones give way first, so
 * that a flag's emblem keeps its shape.
 */
export function squaredColumns({ width, height }: Grid, inks: number[]): number[] {
  const isSame = (x: number, other: number) =>
    other < 0 ||
    other >= width ||
    range(height).every((y) => inks[y * width + x] === inks[y * width + other])
  const isPlain = range(width).map((x) => isSame(x, x - REACH) && isSame(x, x + REACH))
  const plain = sum(isPlain.map(Number))
  const share = Math.max(LEAST_WIDTH, 1 - (width - height) / Math.max(plain, 1))
  let reached = 0.5
  return range(width).filter(
    (x) => Math.floor(reached) < Math.floor((reached += isPlain[x] ? share : 1)),
  )
}
