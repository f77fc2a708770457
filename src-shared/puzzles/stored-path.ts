import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser'
import type { Values } from '@shared/board/values'
import type { Marks } from '@shared/input/play'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Hint, Step } from './logic'
import { firstMistake, pencilledIn, positionOf, ruledOutCells } from './mistakes'
import { neededSteps } from './needed-steps'

/** A solve path that is worked out ahead, for a page that has no solver. It may stop short. */
export interface StoredPath {
  /** Each cell's possible values before the first step, as a mask. */
  start: number[]
  steps: (Step & {
    /** Its text with regions named by letter, where that differs. */
    lettered?: string
  })[]
}

export const packedPath = (path: StoredPath): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(path)), { level: 9 }), true))

export const unpackedPath = (text: string): StoredPath =>
  JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true)))) as StoredPath

/** The candidates that the player's board still leaves, if it holds no mistake. */
function candidatesIn(puzzle: Puzzle, marks: Marks, start: readonly number[]): number[] {
  const position = positionOf(puzzle, marks)
  const { digits } = rulesOf(puzzle).play
  const candidates = [...start]
  for (const [cell, allowed] of pencilledIn(position)) candidates[cell] &= allowed
  for (const cell of ruledOutCells(puzzle, marks.values)) candidates[cell] &= 1
  for (const [cell, value] of position.entries) {
    candidates[cell] = 1 << value
    for (const peer of digits?.peers(puzzle, cell, value) ?? []) candidates[peer] &= ~(1 << value)
  }
  return candidates
}

/** The step without what the player already knows. */
function trimmed(step: Step, candidates: readonly number[], values: Values): Step {
  const { placed, removed, figure } = step
  const isMade = (cell: number) => placed.some(([at, value]) => at === cell && values[at] === value)
  const marked = figure?.marked?.filter(([cell]) => !values[cell])
  return {
    ...step,
    placed: placed.filter(([cell]) => !isMade(cell)),
    removed: removed.flatMap(([cell, lost]) =>
      lost & candidates[cell] && !isMade(cell) ? [[cell, lost & candidates[cell]]] : [],
    ),
    figure: figure && { ...figure, marked },
  }
}

/** A mistake, or else the way to the path's first placement that the player has not made. */
export function hintFromPath(puzzle: Puzzle, path: StoredPath, answer: Values, marks: Marks): Hint {
  const start = candidatesIn(puzzle, marks, path.start)
  const mistake = firstMistake(puzzle, positionOf(puzzle, marks), [answer])
  if (mistake) return { mistake, start, steps: [], possible: start }

  const isMade = ({ placed }: Step) => placed.every(([cell, value]) => marks.values[cell] === value)
  const next = path.steps.findIndex((step) => !isMade(step))
  const taken = next < 0 ? path.steps : path.steps.slice(0, next + 1)
  // What a placement takes from other cells goes without saying once it is on the board.
  for (const step of taken.filter((step) => step.placed.length > 0 && isMade(step)))
    for (const [cell, lost] of step.removed) start[cell] &= ~lost
  const fresh = taken
    .map((step) => trimmed(step, start, marks.values))
    .filter(({ placed, removed }) => placed.length + removed.length > 0)
  return { start, steps: next < 0 ? fresh : neededSteps(fresh, fresh.length - 1), possible: start }
}
