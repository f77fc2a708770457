import { hasBit } from '@shared/base/bits'
import { cellName } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Hint, PlayerPosition, Step } from '@shared/puzzles/logic'
import { neededSteps } from '@shared/puzzles/needed-steps'
import { gridOf } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import type { Proved, Reasoner, Removals } from '@main/solving/reasoning'
import { stepsOf } from './grade'

/** With more solutions than this, only a broken rule can be called a mistake. */
const MOST_SOLUTIONS = 200

/** The pencil marks of the cells that hold no entry. */
function pencilled({ entries, notes }: PlayerPosition): [cell: number, allowed: number][] {
  const isEntered = new Set(entries.map(([cell]) => cell))
  return [...notes.entries()].filter(([cell, allowed]) => allowed !== 0 && !isEntered.has(cell))
}

function mistakeIn(
  puzzle: Puzzle,
  position: PlayerPosition,
  solutions: Solution[],
): Hint['mistake'] {
  const rules = rulesOf(puzzle)
  const [clash] = rules.clashes(puzzle, position.values)
  if (clash) return { text: `${clash.text}.`, cells: clash.cells }
  if (solutions.length === 0) return { text: 'This puzzle has no solution.', cells: [] }
  if (solutions.length === MOST_SOLUTIONS) return undefined
  const finding = (cell: number, text: (name: string) => string) => ({
    text: text(cellName(gridOf(puzzle), cell)),
    cells: [cell],
  })
  const marks = pencilled(position)
  const mistakeLists = solutions.map((solution) => {
    const truth = rules.values(puzzle, solution)
    return [
      ...position.entries
        .filter(([cell, value]) => truth[cell] !== value)
        .map(([cell]) => finding(cell, (name) => `There is a mistake in ${name}.`)),
      ...marks
        .filter(([cell, allowed]) => !hasBit(allowed, truth[cell]))
        .map(([cell]) => finding(cell, (name) => `The marks in ${name} leave out its answer.`)),
    ]
  })
  return cheapest(mistakeLists, (mistakes) => mistakes.length)?.[0]
}

function reasonerAt(
  puzzle: Puzzle,
  { entries }: PlayerPosition,
  marks: Removals,
  proved?: Proved,
): Reasoner {
  const reasoner = kindOf(puzzle).reason(puzzle, proved)
  const emptied = entries.filter(([, value]) => value === 0).map(([cell]) => [cell, 1] as const)
  reasoner.apply({
    placed: entries.filter(([, value]) => value > 0),
    removed: [...emptied, ...marks].map(([cell, allowed]) => [cell, ~allowed]),
  })
  return reasoner
}

/** The values that are left once the easy eliminations are made. Nothing is placed. */
function stillPossible(reasoner: Reasoner, budget: Budget): number[] {
  for (const { difficulty, find } of reasoner.ladder) {
    while (difficulty === 'easy' && !reasoner.isOver()) {
      const deduction = find(budget)
      if (!deduction || deduction.placed?.length) break
      reasoner.apply(deduction)
    }
  }
  return [...reasoner.candidates]
}

/** The way to the first placement that the player has not made, or as far as logic goes. */
function nextSteps(reasoner: Reasoner, values: readonly number[], budget: Budget) {
  let [start, steps]: [number[], Step[]] = [[...reasoner.candidates], []]
  for (const step of stepsOf(reasoner, budget)) {
    steps.push(step)
    if (step.placed.some(([cell, value]) => values[cell] !== value))
      return { start, steps: neededSteps(steps, steps.length - 1) }
    // The player's board shows this much already.
    if (step.placed.length > 0) [start, steps] = [[...reasoner.candidates], []]
  }
  return { start, steps }
}

export function hint(puzzle: Puzzle, position: PlayerPosition, budget: Budget): Hint {
  const solutions = solutionsOf(encodingOf(puzzle), MOST_SOLUTIONS, budget)
  const mistake = mistakeIn(puzzle, position, solutions)
  const possible = stillPossible(reasonerAt(puzzle, position, []), budget)
  if (mistake) return { mistake, start: possible, steps: [], possible }
  const reasoner = reasonerAt(puzzle, position, pencilled(position), {
    isUnique: solutions.length === 1,
  })
  return { ...nextSteps(reasoner, position.values, budget), possible }
}
