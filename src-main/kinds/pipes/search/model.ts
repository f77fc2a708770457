import { cellBeyond, cellsOf, type Side } from '@shared/base/grid'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { opposite, passagesOf, SHAPES, shapesOf, type Passage } from '@shared/kinds/pipes/shapes'
import { atMost, exactly, type Implication, type Literal, type Model } from '@main/solving/model'

type Choice = Passage & { literal: Literal }

/** For each cell, a variable for every way that water could pass through it. */
export function passageChoices({ tiles }: Pipes): Choice[][] {
  let variables = 0
  return [...tiles].map((tile, cell) =>
    shapesOf(tile).flatMap((shape) => {
      const [a, b] = SHAPES[shape]
      return [
        { cell, entry: a, exit: b, literal: ++variables },
        { cell, entry: b, exit: a, literal: ++variables },
      ]
    }),
  )
}

/**
 * Water that enters a tile goes on to the next. It cannot run in a circle, because each tile has
 * one entry, so it must reach the drain. Detached loops satisfy the rules too, but are no part of a
 * solution: `decode` and `identify` see only the route.
 */
export function pipesModel(puzzle: Pipes): Model {
  const { source, drain } = puzzle
  const choices = passageChoices(puzzle)
  const literalsOf = (some: Choice[]) => some.map(({ literal }) => literal)
  const using = (cell: number | null, end: 'entry' | 'exit', side: Side) =>
    cell === null ? [] : literalsOf(choices[cell].filter((choice) => choice[end] === side))
  const onward: Implication[] = []
  const backward: Implication[] = []
  for (const { cell, entry, exit, literal: premise } of choices.flat()) {
    const [next, last] = [cellBeyond(puzzle, cell, exit), cellBeyond(puzzle, cell, entry)]
    if (cell !== drain.cell || exit !== drain.side)
      onward.push({ premise, anyOf: using(next, 'entry', opposite(exit)) })
    if (cell !== source.cell || entry !== source.side)
      backward.push({ premise, anyOf: using(last, 'exit', opposite(entry)) })
  }
  return {
    variables: choices.flat().length,
    counts: [
      exactly(1, using(source.cell, 'entry', source.side)),
      exactly(1, using(drain.cell, 'exit', drain.side)),
      ...cellsOf(puzzle).map((cell) => atMost(1, literalsOf(choices[cell]))),
    ],
    implications: [...onward, ...backward],
    connections: [],
    decode(isTrue) {
      const route: number[] = []
      for (let cell: number | null = source.cell; cell !== null;) {
        route.push(cell)
        const taken: Choice | undefined = choices[cell].find(({ literal }) => isTrue(literal))
        cell = taken ? cellBeyond(puzzle, cell, taken.exit) : null
      }
      return route
    },
    identify: (route) =>
      passagesOf(puzzle, route).flatMap(({ cell, entry, exit }) =>
        using(cell, 'entry', entry).filter((literal) =>
          using(cell, 'exit', exit).includes(literal),
        ),
      ),
  }
}
