import type { Part } from '@main/interfaces/explainer'
import { solutionWith, type Kind } from '@main/interfaces/kind'
import type { Attempt } from '@main/interfaces/repairer'
import { Budget } from '@main/solving/budget'

/** For each set of parts. One that is slower to solve is taken to clash. */
const FITTING_WORK = 100_000

/**
 * The puzzle cut down to its firm parts and as many others as will go with those, and one of its
 * solutions. Earlier parts are the likelier to stay.
 */
export function solvablePart<P>(
  kind: Pick<Kind<P>, 'explainer' | 'encode'>,
  puzzle: P,
  parts: Part[],
  isFirm: (part: Part) => boolean,
  budget: Budget,
): Attempt<P> | null {
  const kept = parts.filter(isFirm)
  const solve = (more: Part[]) =>
    budget.attempt({ work: FITTING_WORK }, (share) =>
      solutionWith(kind, puzzle, [...kept, ...more], share),
    )
  let answer = solve([])
  function keepMost(some: Part[]): void {
    const better = solve(some)
    if (better) {
      answer = better
      kept.push(...some)
    } else if (some.length > 1) {
      keepMost(some.slice(0, some.length >> 1))
      keepMost(some.slice(some.length >> 1))
    }
  }
  if (!answer) return null
  keepMost(parts.filter((part) => !isFirm(part)))
  return { puzzle: kind.explainer.cutTo(puzzle, kept), answer }
}
