import { countBits } from '@shared/base/bits'
import { cheapest } from '@shared/base/lists'
import { symmetryOf } from '@shared/board/design'
import { imagesOf, orbitOf } from '@shared/board/symmetry'
import type { Cells } from '@shared/board/values'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { solveByLogic } from '@main/solving/reasoning'
import type { Numbered, NumberingGenre } from './genre'
import { numberReasoner } from './logic'

/** The board with as few more givens as logic of this difficulty needs. Null if locks prevent it. */
export function withGivensFor(
  { puzzle, answer }: Attempt<Numbered>,
  difficulty: Difficulty,
  genre: NumberingGenre,
  { locked, random, budget }: RepairContext,
): Numbered | null {
  const images = imagesOf(puzzle, symmetryOf(puzzle, puzzle))
  const withOrbits = (orbits: Cells[]): Numbered => {
    const givens = [...puzzle.givens]
    for (const cell of orbits.flat()) givens[cell] = answer[cell]
    return { ...puzzle, givens }
  }
  const levelOf = (orbits: Cells[], ceiling: Difficulty) => {
    budget.spend(answer.length / 2)
    return solveByLogic(numberReasoner(withOrbits(orbits), genre), budget, ceiling)
  }

  const quick = difficulty === 'easy' ? 'easy' : 'medium'
  let added: Cells[] = []
  const reasoner = numberReasoner(puzzle, genre)
  while (!solveByLogic(reasoner, budget, quick)) {
    const choices = (cell: number) => countBits(reasoner.candidates[cell])
    const open = random
      .shuffled(answer.keys())
      .filter((cell) => choices(cell) > 1 && !locked.has(cell))
    const cell = cheapest(open, (each) => -choices(each))
    if (cell === undefined) return null
    added.push(orbitOf(images, cell))
    reasoner.apply({ placed: orbitOf(images, cell).map((each) => [each, answer[each]]) })
  }

  // What-ifs are slow, so from hard up this stops at the first removal that needs the level.
  for (const ceiling of DIFFICULTIES.slice(rankOf(quick), rankOf(difficulty) + 1)) {
    for (const orbit of random.shuffled(added)) {
      const fewer = added.filter((each) => each !== orbit)
      const level = levelOf(fewer, ceiling)
      if (level) added = fewer
      if (level === ceiling && ceiling !== quick) break
    }
  }
  return withOrbits(added)
}
