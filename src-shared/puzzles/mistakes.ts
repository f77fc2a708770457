import { hasBit } from '@shared/base/bits'
import { cellName } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import { wrongCells, type Finding, type Values } from '@shared/board/values'
import type { Marks } from '@shared/input/play'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Candidate, PlayerPosition } from './logic'
import { gridOf } from './puzzle'

export const positionOf = (puzzle: Puzzle, marks: Marks): PlayerPosition => ({
  entries: rulesOf(puzzle).play.entries(puzzle, marks),
  values: marks.values,
  notes: marks.notes,
})

/** The pencil marks of the cells that hold no entry. */
export function pencilledIn({ entries, notes }: PlayerPosition): [cell: number, allowed: number][] {
  const isEntered = new Set(entries.map(([cell]) => cell))
  return [...notes.entries()].filter(([cell, allowed]) => allowed !== 0 && !isEntered.has(cell))
}

const wrongAmong = (entries: Candidate[], answer: Values) =>
  entries.filter(([cell, value]) => answer[cell] !== value).map(([cell]) => cell)

/** A broken rule, or else the first mistake against whichever of the answers is nearest. */
export function firstMistake(
  puzzle: Puzzle,
  position: PlayerPosition,
  answers: Values[],
): Finding | undefined {
  const [clash] = rulesOf(puzzle).clashes(puzzle, position.values)
  if (clash) return { text: `${clash.text}.`, cells: clash.cells }
  const finding = (cell: number, text: (name: string) => string) => ({
    text: text(cellName(gridOf(puzzle), cell)),
    cells: [cell],
  })
  const marks = pencilledIn(position)
  const mistakeLists = answers.map((answer) => [
    ...wrongAmong(position.entries, answer).map((cell) =>
      finding(cell, (name) => `There is a mistake in ${name}.`),
    ),
    ...marks
      .filter(([cell, allowed]) => !hasBit(allowed, answer[cell]))
      .map(([cell]) => finding(cell, (name) => `The marks in ${name} leave out its answer.`)),
  ])
  return cheapest(mistakeLists, (mistakes) => mistakes.length)?.[0]
}

/** Every cell in which the player has gone wrong, pencil marks aside. */
export function allMistakes(puzzle: Puzzle, marks: Marks, answer: Values): Finding | undefined {
  const { check, entries } = rulesOf(puzzle).play
  if (check) return check(puzzle, marks, answer)
  return wrongCells(wrongAmong(entries(puzzle, marks), answer))
}

/** The empty cells that would break a rule if they were filled, in a kind that has crosses. */
export function ruledOutCells(puzzle: Puzzle, values: Values): number[] {
  const { play, clashes } = rulesOf(puzzle)
  const { filler } = play
  if (filler === undefined || !values.includes(filler)) return []
  return [...values.keys()].filter(
    (cell) =>
      values[cell] !== filler &&
      clashes(puzzle, values.with(cell, filler)).some(({ cells }) => cells.includes(cell)),
  )
}
