import { distinct } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { rankOf, type Ceiling, type Figure, type Step } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import {
  firstThatFits,
  LONGEST_TEXT,
  nextMove,
  type Move,
  type Reasoner,
} from '@main/solving/reasoning'

const BELOW = '… The whole of it is listed below.'

/** A paragraph that is too long becomes a line for each clause, and keeps as many words as fit. */
function broken(text: string): Pick<Step, 'text' | 'lines'> {
  if (text.length <= LONGEST_TEXT) return { text }
  const start = text.slice(0, text.lastIndexOf(' ', LONGEST_TEXT - BELOW.length))
  return { text: start + BELOW, lines: text.split(/(?<=[.;]) /) }
}

/** An argument that is too long for a paragraph is summed up: without its reasons, or by its ends alone. */
function worded(text: string | string[]): Pick<Step, 'text' | 'lines'> {
  const lines = [text].flat()
  if (lines.length < 3) return broken(lines.join(' '))
  const moves = lines.slice(1, -1)
  const middles = [
    moves,
    moves.map((move) => move.replace(/, (since .*|likewise\.)$/, '.')),
    [`Then come ${plural(moves.length, 'move')}, listed below.`],
  ]
  return {
    text: firstThatFits(middles.map((middle) => [lines[0], ...middle, lines.at(-1)].join(' '))),
    lines,
  }
}

const toldIn = ({ trial = [], failure = [] }: Figure = {}) => [
  ...trial.map(([cell]) => cell),
  ...failure,
]

/** Takes a move, and gives it as a step, with everything that it changed. */
export function taken(reasoner: Reasoner, { technique, deduction }: Move): Step {
  const { candidates } = reasoner
  const [words, figure] = [worded(deduction.text()), deduction.figure?.()]
  const before = candidates.slice()
  reasoner.apply(deduction)
  const removed: Step['removed'] = []
  for (let cell = 0; cell < candidates.length; cell++) {
    if (before[cell] !== candidates[cell]) removed.push([cell, before[cell] & ~candidates[cell]])
  }
  return {
    technique: technique.name,
    difficulty: technique.difficulty,
    score: 1 + rankOf(technique.difficulty) + Math.min(deduction.effort ?? technique.effort, 0.99),
    ...words,
    // A what-if may be told by a shorter way than it was found.
    cells: distinct([...deduction.cells, ...toldIn(figure)]),
    ...(deduction.about && { about: deduction.about }),
    ...(figure && { figure }),
    placed: deduction.placed ?? [],
    removed,
  }
}

export function* stepsOf(reasoner: Reasoner, budget: Budget, ceiling?: Ceiling): Generator<Step> {
  for (let move; (move = nextMove(reasoner, budget, ceiling));) yield taken(reasoner, move)
}
