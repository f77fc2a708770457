import { columnOf, rowOf } from '@shared/base/grid'
import { groupBy, range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { paintName, regionLetter } from '@shared/board/regions'
import type { Solution } from '@shared/board/values'
import type { LineLook } from '@shared/constraints/constraint'
import { describeConstraint, instructionsFor } from '@shared/constraints/lists'
import { RULE_TYPES } from '@shared/rules'
import { hasNumbers, type RegionPuzzle } from './puzzle'
import { boardOf } from './ruled-board'

/** A region puzzle in words. */

export function instructions(puzzle: RegionPuzzle, lines?: LineLook): string {
  const board = boardOf(puzzle)
  const { words, outline } = board
  const byType = groupBy(board.rules, ({ type }) => type)
  const sentences = RULE_TYPES.flatMap((type) => {
    const rules = byType.get(type)?.map(({ rule }) => rule)
    return rules ? type.sentences(rules, words, outline) : []
  })
  const around = hasNumbers(puzzle)
    ? [...sentences, ...instructionsFor(board.largest(), { lines }, puzzle.constraints)]
    : [words.opening, ...sentences, !!puzzle.blocked?.length && 'A cell with a cross stays empty.']
  const gaps = !!puzzle.holes?.length && 'A white gap is no part of the board.'
  return [...new Set([...around, gaps])].filter(Boolean).join(' ')
}

const constraintsOn = (puzzle: RegionPuzzle) =>
  hasNumbers(puzzle)
    ? (puzzle.constraints ?? []).map((each) => describeConstraint(puzzle, each))
    : []

/** A letter for each cell's region, with what it holds. Clues follow, one sort to a line. */
export function text(puzzle: RegionPuzzle, solution: Solution = puzzle.givens ?? []): string {
  const board = boardOf(puzzle)
  const { width, height, regions, blocked } = puzzle
  const places = solution.some((digit) => digit > 9) ? 2 : 1
  function cellText(cell: number): string {
    const letter = board.outline.has(cell) ? regionLetter(regions, cell) : ' '
    if (hasNumbers(puzzle))
      return `${letter}${String(solution[cell] || (letter.trim() && '.')).padEnd(places)} `
    if (solution.includes(cell)) return `[${letter}]`
    return blocked?.includes(cell) ? ' # ' : ` ${letter} `
  }
  const clues = [
    board.cellClues().map(({ cell, value }) => `${board.spot(cell)} ${value}`),
    board.lineClues().map(({ name, value }) => `${name} has ${value}`),
  ]
  return [
    ...range(height).map((row) =>
      range(width, row * width)
        .map(cellText)
        .join('')
        .trimEnd(),
    ),
    ...clues.flatMap((some) => (some.length > 0 ? `Clues: ${some.join(', ')}` : [])),
    ...constraintsOn(puzzle).map((each) => capitalized(each.text)),
  ].join('\n')
}

export function describeCell(puzzle: RegionPuzzle, cell: number): string {
  const { holes, givens, blocked, clues, rowClues, columnClues, regions } = puzzle
  if (holes?.includes(cell)) return 'hole'
  const numbered = (noun: string, number?: number | null) =>
    typeof number === 'number' && `${noun} ${number}`
  return [
    ...(hasNumbers(puzzle)
      ? [numbered('given', givens?.[cell] || null)]
      : [givens?.includes(cell) && 'given', blocked?.includes(cell) && 'blocked']),
    numbered('clue', clues?.[cell]),
    paintName(puzzle, cell),
    numbered('row clue', rowClues?.[rowOf(puzzle, cell)]),
    numbered('column clue', columnClues?.[columnOf(puzzle, cell)]),
    ...constraintsOn(puzzle).map(
      ({ text: name, cells }) => cells.includes(cell) && cells.length < regions.length && name,
    ),
  ]
    .filter(Boolean)
    .join(', ')
}
