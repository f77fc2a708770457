import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { distinct, groupBy, range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { paintName, regionLetter } from '@shared/board/regions'
import type { Solution } from '@shared/board/values'
import type { LineLook } from '@shared/constraints/constraint'
import { describeConstraint, instructionsFor } from '@shared/constraints/lists'
import type { RuleSet } from '@shared/genres/genre'
import { RULE_TYPES, ruleType } from '@shared/rules'
import type { AnyRule } from '@shared/rules/rule'
import { WORDS } from '@shared/rules/words'
import { hasInnerHole, hasNumbers, ruleSetOf, type RegionPuzzle } from './puzzle'
import { boardOf } from './ruled-board'
import { typedRules } from './typed-rules'

/** A region puzzle in words. */

/** What one rule says on a board of this size. */
export function sentenceOf({ fill, mark = 'shade' }: RuleSet, rule: AnyRule, grid: Grid): string {
  const [sentence] = ruleType(fill, rule).sentences([rule], WORDS[mark], grid)
  return sentence ?? 'This rule asks for nothing.'
}

/** A genre's rules in Regent's own words, for a board of one size or of any. */
export function composedWording(set: RuleSet, grid?: Grid): string {
  const words = WORDS[set.mark ?? 'shade']
  const byType = groupBy(typedRules(set), ({ type }) => type)
  const sentences = RULE_TYPES.flatMap((type) => {
    const rules = byType.get(type)?.map(({ rule }) => rule)
    return rules ? type.sentences(rules, words, grid) : []
  })
  const readers = typedRules(set).filter(
    ({ rule, type }) => type.reads(rule).includes('clues') && !type.shaded,
  )
  const both = distinct(readers.map(({ rule }) => JSON.stringify(rule))).length > 1
  return distinct([
    ...(set.fill === 'shading' ? [words.opening] : []),
    ...sentences,
    ...(both ? ['Every clue in a cell is true in both ways.'] : []),
  ]).join(' ')
}

export function instructions(puzzle: RegionPuzzle, lines?: LineLook): string {
  const set = ruleSetOf(puzzle)
  return [
    set.wording?.trim() || composedWording(set, puzzle),
    ...(hasNumbers(puzzle)
      ? instructionsFor(boardOf(puzzle).largest(), { lines }, puzzle.constraints)
      : [!!puzzle.blocked?.length && 'A cell with a cross stays empty.']),
    hasInnerHole(puzzle) && 'A white gap is no part of the board.',
  ]
    .filter(Boolean)
    .join(' ')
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
