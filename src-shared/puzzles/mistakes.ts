import { hasBit } from '@shared/base/bits'
import { cellName } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import { wrongCells, type Cells, type Clash, type Finding, type Values } from '@shared/board/values'
import type { Marks } from '@shared/input/play'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { PlayerPosition } from './logic'
import { gridOf, holesOf } from './puzzle'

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

/** Whether filling an empty cell would break a rule, in a kind that has crosses. */
function isRuledOut(puzzle: Puzzle, values: Values, cell: number): boolean {
  const { play, clashes } = rulesOf(puzzle)
  if (play.filler === undefined || values[cell] === play.filler) return false
  return clashes(puzzle, values.with(cell, play.filler), cell).some(({ cells }) =>
    cells.includes(cell),
  )
}

export function ruledOutCells(puzzle: Puzzle, values: Values): number[] {
  if (!values.includes(rulesOf(puzzle).play.filler ?? -1)) return []
  const holes = new Set(holesOf(puzzle))
  return [...values.keys()].filter((cell) => !holes.has(cell) && isRuledOut(puzzle, values, cell))
}

/** Whether nothing more can go in: every cell is filled, crossed out or ruled out. */
function isFull(puzzle: Puzzle, { entries, values }: PlayerPosition): boolean {
  if (rulesOf(puzzle).play.startsFull) return false
  const entered = new Set([...entries.map(([cell]) => cell), ...holesOf(puzzle)])
  return values.every(
    (value, cell) => value || entered.has(cell) || isRuledOut(puzzle, values, cell),
  )
}

/** The rules that the player's board breaks. One that is full and not solved always breaks some. */
export function brokenRules(puzzle: Puzzle, position: PlayerPosition): Clash[] {
  const { clashes, crossedClashes, unmet } = rulesOf(puzzle)
  const { values, entries } = position
  const broken = clashes(puzzle, values)
  if (broken.length > 0) return broken
  if (isFull(puzzle, position)) return unmet(puzzle, values)
  const crossed = entries.flatMap(([cell, value]) => (value ? [] : cell))
  return crossedClashes?.(puzzle, values, crossed) ?? []
}

/**
 * The cells that hold a wrong entry, and those whose pencil marks leave out the answer. Check, Hint
 * and Reveal all start from here, and so agree.
 */
function mistakesIn(puzzle: Puzzle, position: PlayerPosition, answer: Values) {
  const wrong =
    rulesOf(puzzle).play.blamed?.(puzzle, position.values, answer) ??
    position.entries.filter(([cell, value]) => answer[cell] !== value).map(([cell]) => cell)
  const mismarked = pencilledIn(position)
    .filter(([cell, allowed]) => !hasBit(allowed, answer[cell]))
    .map(([cell]) => cell)
  return { wrong, mismarked }
}

const marksFault = (puzzle: Puzzle, cell?: number): Finding | undefined =>
  cell === undefined
    ? undefined
    : {
        text: `The marks in ${cellName(gridOf(puzzle), cell)} leave out its answer.`,
        cells: [cell],
      }

/** For Hint: a broken rule, or else the first mistake against whichever of the answers is nearest. */
export function firstMistake(
  puzzle: Puzzle,
  position: PlayerPosition,
  answers: Values[],
): Finding | undefined {
  const [clash] = brokenRules(puzzle, position)
  if (clash)
    return {
      text: `${clash.text}.`,
      cells: clash.unit && clash.cells.length === 0 ? clash.unit : clash.cells,
    }
  const nearest = cheapest(
    answers.map((answer) => mistakesIn(puzzle, position, answer)),
    ({ wrong, mismarked }) => wrong.length + mismarked.length,
  )
  const cell = nearest?.wrong[0]
  if (cell === undefined) return marksFault(puzzle, nearest?.mismarked[0])
  return { text: `There is a mistake in ${cellName(gridOf(puzzle), cell)}.`, cells: [cell] }
}

/** For Check: every wrong entry, or else the first wrong pencil marks. */
export function allMistakes(puzzle: Puzzle, marks: Marks, answer: Values): Finding | undefined {
  const { wrong, mismarked } = mistakesIn(puzzle, positionOf(puzzle, marks), answer)
  return wrongCells(wrong, rulesOf(puzzle).play.noun) ?? marksFault(puzzle, mismarked[0])
}

/** For Reveal: a chosen cell if any needs it, or else one that Check would mark, or the first. */
export function cellToReveal(
  puzzle: Puzzle,
  marks: Marks,
  answer: Values,
  chosen: Cells,
): number | undefined {
  const { filler, caution } = rulesOf(puzzle).play
  const amiss = allMistakes(puzzle, marks, answer) ?? caution?.(puzzle, marks.values, answer)
  return [...chosen, ...(amiss?.cells ?? []), ...answer.keys()].find(
    (cell) => marks.values[cell] !== answer[cell] && (answer[cell] !== 0 || filler !== undefined),
  )
}
