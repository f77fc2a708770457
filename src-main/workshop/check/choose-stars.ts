import { puzzleOf, type BoardReading, type StarChoice } from '@shared/puzzles/screenshot'
import { autoEngine } from '@main/engines/auto'
import { loadKinds } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { judge } from './judge'

const OPTIONS = { engine: 'auto', limit: 2, keep: 0, timeoutMs: 3000 } as const

/** Two rows hold twice the stars, in columns that do not touch, so each star takes four columns. */
const countsThatFit = (size: number) => [1, 2, 3].filter((stars) => 4 * stars <= size)

/** A picture does not say how many stars its board has. This takes the fewest that make it unique, or else one. */
export async function chooseStars(
  { size, regions, colours }: BoardReading,
  budget: (ms: number) => Budget,
): Promise<StarChoice> {
  const counts = countsThatFit(size)
  const verdicts: StarChoice['verdicts'] = []
  if (counts.length < 2 || colours.length !== size) return { stars: 1, verdicts }
  for (const stars of counts) {
    const puzzle = puzzleOf({ size, regions }, stars)
    await loadKinds([puzzle.kind])
    const { verdict } = await judge(puzzle, autoEngine, OPTIONS, budget(OPTIONS.timeoutMs))
    verdicts.push(verdict)
    if (verdict === 'unique') return { stars, verdicts }
  }
  return { stars: 1, verdicts }
}
