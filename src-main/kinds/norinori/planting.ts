import type { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import type { Cells, Solution } from '@shared/board/values'
import { SHADED_PER_REGION, type Norinori } from '@shared/kinds/norinori'
import { solvablePart } from '@main/families/near-answer'
import { Painting, type Stroke } from '@main/families/regions/painting'
import { dissolve } from '@main/families/regions/repainting'
import type { Settled, ShadingGenre } from '@main/families/shading/genre'
import { shareOut } from '@main/families/shading/region-edits'
import { randomShading } from '@main/families/shading/random-shading'
import type { Explainer } from '@main/interfaces/explainer'
import type { RepairContext } from '@main/interfaces/repairer'
import { encode } from './encoding'
import { packedClosely } from './packing'

/** The share of new dominoes from which a ring is looked for, and the most dominoes in one. */
const [RING_ODDS, LONGEST_RING] = [0.3, 4]

function nearAnswer(
  puzzle: Norinori,
  { pinned, locked, random, budget }: RepairContext,
  explainer: Explainer<Norinori>,
  settled?: Settled,
) {
  if (pinned) return pinned
  const own = randomShading(encode, puzzle, random, budget, settled)
  if (own || settled) return own && packedClosely(puzzle, own, random, budget)
  const parts = random.shuffled(explainer.parts(puzzle))
  const isFirm = ({ cells }: { cells: Cells }) => cells.every((cell) => locked.has(cell))
  const near = solvablePart({ encode, explainer }, puzzle, parts, isFirm, budget)
  return near && randomShading(encode, near.puzzle, random, budget)
}

/**
 * Were every region one domino, a solver would soon guess as much. So some dominoes are joined in
 * rings, in which each region is half of one, an empty cell, and half of the next.
 */
function splitDominoes(
  painting: Painting<Norinori>,
  dominoes: Cells[],
  answer: Solution,
  random: Random,
): void {
  const { regions, neighbours } = painting
  const partners = new Map(
    dominoes.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]),
  )

  /** `path` is a half, its partner, a link, a half, its partner, and so on. */
  function ringFrom(path: number[]): number[] | undefined {
    const isLink = (cell: number) =>
      regions[cell] === null && !answer.includes(cell) && !path.includes(cell)
    for (const link of random.shuffled(neighbours[path[path.length - 1]].filter(isLink))) {
      if (path.length > 2 && neighbours[link].includes(path[0])) return [...path, link]
      for (const half of path.length + 1 < 3 * LONGEST_RING ? neighbours[link] : []) {
        const partner = partners.get(half)
        const ring =
          partner !== undefined && !path.includes(half) && ringFrom([...path, link, half, partner])
        if (ring) return ring
      }
    }
  }

  for (const domino of random.shuffled(dominoes)) {
    const ring =
      (partners.has(domino[0]) && random.chance(RING_ODDS) && ringFrom([...domino])) || []
    painting.paint(
      ring.map((cell, i): Stroke => [cell, regions[ring.at(i - 1 - ((i + 2) % 3)) ?? cell]]),
    )
    for (const cell of ring) partners.delete(cell)
  }
}

export const plant: ShadingGenre<Norinori>['plant'] = (puzzle, context, explainer, settled) => {
  const answer = nearAnswer(puzzle, context, explainer, settled)
  if (!answer?.length) return null
  const painting = new Painting(puzzle)
  const held = (cells: Cells) => cells.filter((cell) => answer.includes(cell)).length
  const isShared =
    dissolve(painting, answer.length / SHADED_PER_REGION, context.locked, held) &&
    shareOut(painting, answer, SHADED_PER_REGION, context)
  if (!isShared) return null
  const isNewDomino = (cells: Cells) =>
    cells.length === SHADED_PER_REGION && cells.every((cell) => puzzle.regions[cell] === null)
  splitDominoes(
    painting,
    [...regionCells(painting.regions).values()].filter(isNewDomino),
    answer,
    context.random,
  )
  return { puzzle: painting.puzzle, answer }
}
