import { citedCells } from '@shared/puzzles/cited-cells'
import type { Hint, PlayerPosition, Step } from '@shared/puzzles/logic'
import { pencilledIn } from '@shared/puzzles/mistakes'
import { stopReason, type Budget } from '@main/solving/budget'
import { nextMove, type Reasoner, type Removals } from '@main/solving/reasoning'
import { taken } from './steps'

/** A step, with the candidates that had to be gone for it. */
type TracedStep = Step & { needs: Removals }

function* tracedSteps(reasoner: Reasoner, budget: Budget): Generator<TracedStep> {
  for (let move; (move = nextMove(reasoner, budget));) {
    const needs = move.deduction.needs?.()
    const step = taken(reasoner, move)
    yield { ...step, needs: needs ?? citedCells(step).map((cell) => [cell, step.about ?? ~0]) }
  }
}

/** The last step, after those before it that took away something that it needs gone. */
export function neededSteps(steps: readonly TracedStep[]): Step[] {
  const needed: Step[] = []
  const wanted = new Map<number, number>()
  const isWanted = ([cell, lost]: [number, number]) => ((wanted.get(cell) ?? 0) & lost) !== 0
  for (const { needs, ...step } of steps.toReversed()) {
    if (needed.length > 0 && !step.removed.some(isWanted)) continue
    needed.push(step)
    for (const [cell, values] of needs) wanted.set(cell, (wanted.get(cell) ?? 0) | values)
  }
  return needed.reverse()
}

/** Brings a fresh reasoner to what the player has entered. */
export function entered(reasoner: Reasoner, { entries }: PlayerPosition): Reasoner {
  reasoner.apply({
    placed: entries.filter(([, value]) => value > 0),
    removed: entries.filter(([, value]) => value === 0).map(([cell]) => [cell, ~1]),
  })
  return reasoner
}

/**
 * The easiest way from a position with no mistake to something that the player has not entered, or
 * as far as logic goes.
 */
export function nextSteps(
  reasoner: Reasoner,
  position: PlayerPosition,
  budget: Budget,
): Pick<Hint, 'start' | 'steps'> {
  const marks = pencilledIn(position).map(([cell, allowed]): Removals[number] => [cell, ~allowed])
  entered(reasoner, position).apply({ removed: [...marks, ...(position.shown ?? [])] })
  let [start, steps]: [number[], TracedStep[]] = [[...reasoner.candidates], []]
  let needed: Step[] | undefined
  stopReason(() => {
    for (const step of tracedSteps(reasoner, budget)) {
      steps.push(step)
      if (step.placed.some(([cell, value]) => position.values[cell] !== value))
        return (needed = neededSteps(steps))
      // The player's board shows this much already.
      if (step.placed.length > 0) [start, steps] = [[...reasoner.candidates], []]
    }
  })
  return { start, steps: needed ?? steps.map(({ needs, ...step }) => step) }
}
