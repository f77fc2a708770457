import { distinct } from '@shared/base/lists'
import type { Step } from './logic'

/** Every cell that a step's argument looks at. */
export const citedCells = ({ cells, figure = {} }: Step): number[] =>
  distinct([
    ...cells,
    ...(figure.areas ?? []).flatMap((area) => area.cells),
    ...(figure.trial ?? []).map(([cell]) => cell),
    ...(figure.failure ?? []),
  ])

const EVERY_VALUE = -1

/** The step at `index`, after those before it that took away something that it needs gone. */
export function neededSteps(steps: readonly Step[], index: number): Step[] {
  const needed: Step[] = []
  const wanted = new Map<number, number>()
  const isWanted = ([cell, lost]: [number, number]) => ((wanted.get(cell) ?? 0) & lost) !== 0
  for (let i = index; i >= 0; i--) {
    const step = steps[i]
    if (i < index && !step.removed.some(isWanted)) continue
    needed.push(step)
    for (const cell of citedCells(step))
      wanted.set(cell, (wanted.get(cell) ?? 0) | (step.about ?? EVERY_VALUE))
  }
  return needed.reverse()
}
