import { cellsOf } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import type { Cells, Values } from '@shared/board/values'
import type { End, Pipes } from './schema'
import { flow, SHAPES, shownShape, UNUSED } from './shapes'

const isTurned = (puzzle: Pipes, values: Values, cell: number) =>
  values[cell] !== shownShape(puzzle, cell)

/**
 * The pipe that leads on from a side of a tile, as far as its last turned tile. The player has built
 * on all of that, turned or not, while the rest only lies as it was dealt.
 */
function builtFrom(puzzle: Pipes, values: Values, start: End): Cells {
  const { wet } = flow(puzzle, values, start)
  return wet.slice(0, wet.findLastIndex((cell) => isTurned(puzzle, values, cell)) + 1)
}

export const builtFromEnds = (puzzle: Pipes, values: Values): Cells[] =>
  [puzzle.source, puzzle.drain].map((end) => builtFrom(puzzle, values, end))

/**
 * Where each built pipe leaves the route, and any other tile of the route that was turned wrongly.
 * What follows a wrong branch is not to blame, and nor is a tile off the route.
 */
export function blamedTiles(puzzle: Pipes, values: Values, answer: Values): Cells {
  const isOut = (cell: number) => values[cell] !== answer[cell]
  const turned = cellsOf(puzzle).filter(
    (cell) => answer[cell] !== UNUSED && isTurned(puzzle, values, cell),
  )
  const branches: number[] = []
  const followed = new Set<number>()
  function follow(pipe: Cells) {
    branches.push(...pipe.filter(isOut).slice(0, 1))
    for (const cell of pipe) followed.add(cell)
  }
  builtFromEnds(puzzle, values).forEach(follow)
  for (const cell of turned) {
    if (isOut(cell) || followed.has(cell)) continue
    for (const side of SHAPES[values[cell]]) follow(builtFrom(puzzle, values, { cell, side }))
  }
  return distinct([...branches, ...turned.filter((cell) => isOut(cell) && !followed.has(cell))])
}
