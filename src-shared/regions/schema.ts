import * as v from 'valibot'
import { cellName } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import {
  cellsFault,
  commonFields,
  consistent,
  lengthFault,
  MISSING,
  numbers,
  regionNumbers,
  wholeNumber,
} from '@shared/board/fields'
import { regionCells } from '@shared/board/regions'
import { constraintRules, isDrawn } from '@shared/constraints'
import { constraintList, constraintsFault, needsSudoku } from '@shared/constraints/lists'
import { digitsFault, MOST_DIGITS } from '@shared/families/digits/board'
import { GENRES, type GenreName } from '@shared/genres'
import { ruleSetFields, rulesFault } from '@shared/rules/schema'
import { CLUE_KEYS, cluesOn, READINGS, slotsIn } from './clues'
import { hasNumbers, REGION_SIZES, ruleSetOf, type RegionPuzzle } from './puzzle'
import { largestRegionOf, longestSideOf, reads } from './typed-rules'

const side = wholeNumber(REGION_SIZES.min, REGION_SIZES.max)

const boardFields = {
  ...commonFields,
  width: side,
  height: side,
  regions: regionNumbers,
  holes: v.optional(numbers),
  clues: v.optional(regionNumbers),
  rowClues: v.optional(regionNumbers),
  columnClues: v.optional(regionNumbers),
  givens: v.optional(numbers),
}

const FILL_FIELDS = {
  shading: { blocked: v.optional(numbers) },
  numbers: { constraints: v.optional(constraintList) },
}

function sizeFault(puzzle: RegionPuzzle) {
  const [longest, largest] = [longestSideOf(ruleSetOf(puzzle)), largestRegionOf(puzzle)]
  const key = (['width', 'height'] as const).find((each) => puzzle[each] > longest)
  if (key) return `"${key}" must be up to ${longest}, the largest digit, not ${puzzle[key]}`
  if (largest === Infinity) return undefined
  const cells = [...regionCells(puzzle.regions).values()].find(({ length }) => length > largest)
  return (
    cells &&
    `the region at ${cellName(puzzle, cells[0])} has ${cells.length} cells, and the limit is ${largest}`
  )
}

const clueFaults = (puzzle: RegionPuzzle) =>
  CLUE_KEYS.flatMap((key) => [
    lengthFault(key, puzzle[key], slotsIn(puzzle, key), SLOT_NOUNS[key]),
    puzzle[key]?.some((clue) => clue !== null) &&
      !reads(ruleSetOf(puzzle), READINGS[key]) &&
      `"${key}" has clues that none of the rules reads`,
  ])

const SLOT_NOUNS = { clues: 'cells', rowClues: 'rows', columnClues: 'columns' }

function numberFaults(puzzle: RegionPuzzle) {
  const { givens, pinned, regions, constraints = [] } = puzzle
  const misfit = constraints.findIndex(needsSudoku)
  return [
    digitsFault('givens', givens, MOST_DIGITS, regions.length),
    digitsFault('pinned', pinned, MOST_DIGITS, regions.length),
    misfit >= 0 && `"constraints.${misfit}" (${constraints[misfit].type}) is only for a Sudoku`,
    // The largest digit changes with a stroke, which must not make the puzzle invalid.
    misfit < 0 && constraintsFault(puzzle, constraints, MOST_DIGITS),
  ]
}

function shadingFaults({ givens, blocked, pinned, regions }: RegionPuzzle) {
  const both = givens?.find((cell) => blocked?.includes(cell))
  return [
    ...Object.entries({ givens, blocked, pinned }).map(([key, cells]) =>
      cellsFault(key, cells, regions.length),
    ),
    both !== undefined && `"givens" and "blocked" both name cell ${both}`,
  ]
}

function holeFault(puzzle: RegionPuzzle) {
  const holes = new Set(puzzle.holes)
  if (holes.size === 0) return undefined
  if (holes.size === puzzle.regions.length) return '"holes" leaves no cell on the board'
  const lines = hasNumbers(puzzle) ? (puzzle.constraints ?? []).filter(isDrawn) : []
  const cells = [
    ...distinct(holes).flatMap((at) =>
      puzzle.regions[at] === null ? [] : { at, has: 'a region' },
    ),
    ...cluesOn(puzzle).flatMap(({ key, at }) =>
      key === 'clues' || key === 'givens' ? { at, has: `an entry in "${key}"` } : [],
    ),
    ...lines.flatMap((line) =>
      line.cells.map((at) => ({ at, has: constraintRules(line).name(line, puzzle) })),
    ),
  ]
  const found = cells.find(({ at }) => holes.has(at))
  return (
    found && `${cellName(puzzle, found.at)} is one of the "holes", and cannot have ${found.has}`
  )
}

const boardChecks = [
  consistent<RegionPuzzle>((puzzle) => {
    const area = puzzle.width * puzzle.height
    return [
      lengthFault('regions', puzzle.regions, area),
      cellsFault('locked', puzzle.locked, area),
      cellsFault('holes', puzzle.holes, area),
      ...clueFaults(puzzle),
      ...(hasNumbers(puzzle) ? numberFaults(puzzle) : shadingFaults(puzzle)),
    ]
  }),
  // These read the lists, whose lengths are right by now.
  consistent<RegionPuzzle>((puzzle) => [sizeFault(puzzle), holeFault(puzzle)]),
] as const

type Schema = v.GenericSchema<unknown, RegionPuzzle>

export const namedSchema = (kind: GenreName): Schema =>
  v.pipe(
    v.looseObject(
      { kind: v.literal(kind), ...boardFields, ...FILL_FIELDS[GENRES[kind].fill] },
      MISSING,
    ) as Schema,
    ...boardChecks,
  )

export const customSchema: Schema = v.pipe(
  v.looseObject(
    {
      kind: v.literal('custom'),
      ...ruleSetFields,
      ...boardFields,
      ...FILL_FIELDS.shading,
      ...FILL_FIELDS.numbers,
    },
    MISSING,
  ) as Schema,
  consistent((puzzle) => {
    const { fill, rules } = ruleSetOf(puzzle)
    const stray = fill === 'numbers' ? 'blocked' : 'constraints'
    return [
      rulesFault(fill, rules),
      !!puzzle[stray]?.length && `"${stray}" is not for the fill ${fill}`,
    ]
  }),
  ...boardChecks,
)
