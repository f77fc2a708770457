import { cellName, cellsOf, piecesOf } from '@shared/base/grid'
import { regionCells } from '@shared/board/regions'
import { SHADED } from '@shared/families/shading/board'
import { holesOf } from '@shared/puzzles/puzzle'
import type { Encoding } from '@main/engines/encoding'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import type { CellModel } from '@main/solving/model'
import { Painting, type Painted } from './painting'

/** Cells that kept regions wall in need a region of their own, and so its share of the answer. */
export function pocketFault<P extends Painted>(
  puzzle: P,
  encode: (puzzle: P) => Encoding<CellModel>,
  share: number,
  budget: Budget,
): string | undefined {
  const painting = new Painting(puzzle)
  const { grid, regions } = painting
  const isKept = (cell: number) => painting.isKept(regions[cell])
  const members = regionCells(regions)
  const isWalledIn = (pocket: number[]) =>
    pocket.every((cell) =>
      (members.get(regions[cell] ?? -1) ?? []).every((own) => pocket.includes(own)),
    )
  const pockets = piecesOf(
    grid,
    cellsOf(grid).filter((cell) => !isKept(cell) && !holesOf(puzzle).includes(cell)),
  )
    .filter(isWalledIn)
    .sort((a, b) => b.length - a.length)
  const model = encode({
    ...puzzle,
    regions: regions.map((region, cell) => (isKept(cell) ? region : null)),
  }).model()
  for (const pocket of pockets) {
    const literals = pocket.map((cell) => model.literalOf(cell, SHADED))
    model.counts.push({ literals, min: share, max: literals.length })
    if (pocket.length < share || !new Learner(model).solve(budget))
      return `the space that they wall in at ${cellName(grid, pocket[0])} needs a region of its own, unless one is left in pieces, and no solution has room for that`
  }
}
