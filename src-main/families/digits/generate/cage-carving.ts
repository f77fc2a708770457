import { neighbourTable, square } from '@shared/base/grid'
import { ascending, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Cells } from '@shared/board/values'

export interface Carving {
  size: number
  /** How common cages of two cells should be, then of three, and so on up to the largest. */
  shares: readonly number[]
  /** Whether a cage may take in a cell. */
  admits(cage: Cells, cell: number): boolean
}

/** Cuts cells into connected cages. A cell is left by itself only if no neighbour can take it. */
export function carve(cells: Cells, { size, shares, admits }: Carving, random: Random): number[][] {
  const neighbours = neighbourTable(square(size))
  const free = new Set(random.shuffled(cells))
  const exits = (cell: number) => neighbours[cell].reduce((n, next) => n + +free.has(next), 0)
  const cages: number[][] = []
  const lengths = range(shares.length, 2)
  while (free.size > 0) {
    // Starting in the tightest corner, and growing into corners, strands the fewest cells.
    let seed = -1
    let fewest = Infinity
    for (const cell of free) {
      const count = exits(cell)
      if (count < fewest) [seed, fewest] = [cell, count]
      if (fewest <= 1) break
    }
    const cage = [seed]
    free.delete(seed)
    const wanted = random.weighted(lengths, (length) => shares[length - 2])
    while (cage.length < wanted) {
      const next = cage
        .flatMap((cell) => neighbours[cell])
        .filter((cell) => free.has(cell) && admits(cage, cell))
      if (next.length === 0) break
      const cell = random.weighted(next, (each) => (exits(each) === 0 ? 30 : 1))
      cage.push(cell)
      free.delete(cell)
    }
    const hasRoom = (host: number[]) =>
      host.length <= shares.length &&
      neighbours[seed].some((cell) => host.includes(cell)) &&
      admits(host, seed)
    const host = cage.length === 1 && cages.find(hasRoom)
    if (host) host.push(seed)
    else cages.push(cage)
  }
  return cages.map(ascending)
}
