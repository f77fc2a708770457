import { namedByLetter } from '@shared/board/regions'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Step } from '@shared/puzzles/logic'
import { neededSteps } from '@shared/puzzles/needed-steps'
import type { StoredPath } from '@shared/puzzles/stored-path'
import { kindOf } from '@main/kinds'
import { Budget, stopReason } from '@main/solving/budget'
import { stepsOf } from '@main/workshop/grade/grade'

/** Work, not time, so that the same pack always gives the same page. */
const MOST_WORK = 5_000_000
/** Of JSON, before it is compressed. */
const MOST_CHARACTERS = 400_000

function limitedPath(puzzle: Puzzle): StoredPath {
  const reasoner = kindOf(puzzle).reason(puzzle, { isUnique: true })
  const path: StoredPath = { start: [...reasoner.candidates], steps: [] }
  let characters = 0
  stopReason(() => {
    for (const step of stepsOf(reasoner, new Budget({ work: MOST_WORK }))) {
      characters += JSON.stringify(step).length
      if (characters > MOST_CHARACTERS) return
      path.steps.push(step)
    }
  })
  return path
}

/** Leaves out the eliminations that no placement needs, but for any at a dead end. */
function isOfUse(steps: Step[]): (step: Step, index: number) => boolean {
  const placing = [...steps.keys()].filter((index) => steps[index].placed.length > 0)
  const needed = new Set(placing.flatMap((index) => neededSteps(steps, index)))
  return (step, index) => needed.has(step) || index > (placing.at(-1) ?? -1)
}

/** What the page's hints are made from. The puzzle must have been proved unique. */
export function pagePath(puzzle: Puzzle): StoredPath {
  const { start, steps } = limitedPath(puzzle)
  const lettered = rulesOf(puzzle).paint?.(puzzle) ? limitedPath(namedByLetter(puzzle)).steps : []
  const worded = steps.map((step, i) =>
    lettered[i]?.text === step.text ? step : { ...step, lettered: lettered[i]?.text },
  )
  return { start, steps: worded.filter(isOfUse(worded)) }
}
