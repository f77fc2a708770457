import * as v from 'valibot'
import { moveValues, type CellMap } from '@shared/base/cell-map'
import { cellName } from '@shared/base/grid'
import { filled, memoizeWeakly, range } from '@shared/base/lists'
import { consistent, lengthFault, MISSING, numbers } from '@shared/board/fields'
import { unmarked } from '@shared/board/marks'
import { paintName, regionCells, regionLetter, regionProblems } from '@shared/board/regions'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import type { Filling, Values } from '@shared/board/values'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { paintRegions } from '@shared/draw/regions'
import type { Scene } from '@shared/draw/scene'
import { drawDigits, notePlace, SMALLEST_DIGIT_CELL } from '../digits/draw'
import { digitPlay } from '../digits/play'
import { unfilled } from '../digits/board'
import type { KindRules } from '../kind'
import {
  GENERATED_SIZES,
  REGION_KEYS,
  regionFaults,
  regionFields,
  regionGenre,
  regionNotes,
  withRegionsMoved,
} from '../regions/genre'
import {
  givensInForce,
  LARGEST_REGION,
  largestRegion,
  peersOf,
  regionClashes,
  spacingClashes,
  type NumberBoard,
  type Spacing,
} from './board'

function digitsFault(key: string, digits: Values | undefined, cells: number) {
  const at = digits?.findIndex((digit) => digit > LARGEST_REGION) ?? -1
  return (
    lengthFault(key, digits, cells) ||
    (at >= 0 &&
      `"${key}" has ${digits?.[at]} at position ${at}, but the largest digit is ${LARGEST_REGION}`)
  )
}

function sizeFault(board: NumberBoard) {
  const cells = [...regionCells(board.regions).values()].find(
    ({ length }) => length > LARGEST_REGION,
  )
  return (
    cells &&
    `the region at ${cellName(board, cells[0])} has ${cells.length} cells, and the limit is ${LARGEST_REGION}`
  )
}

const schemaFor = <Kind extends string>(kind: Kind) =>
  v.pipe(
    v.looseObject({ ...regionFields(kind), givens: numbers }, MISSING),
    consistent((board) => [
      ...regionFaults(board),
      digitsFault('givens', board.givens, board.width * board.height),
      digitsFault('pinned', board.pinned, board.width * board.height),
      sizeFault(board),
    ]),
  )

const moveDigits = (map: CellMap, digits: Values) => moveValues(map, digits, 0)

const largestOf = memoizeWeakly(({ regions }: NumberBoard) => Math.max(largestRegion(regions), 1))

function draw(scene: Scene, puzzle: NumberBoard, filling?: Filling): void {
  paintRegions(scene, puzzle.regions, { ...puzzle, pale: true })
  drawGridLines(scene)
  drawBorders(scene, puzzle.regions)
  drawDigits(scene, puzzle.givens, false, filling, largestOf(puzzle))
}

function text({ width, height, regions }: NumberBoard, digits: Values): string {
  const places = Math.max(...digits) > 9 ? 2 : 1
  const cellText = (cell: number) =>
    regionLetter(regions, cell) + String(digits[cell] || '.').padEnd(places)
  return range(height)
    .map((row) =>
      range(width, row * width)
        .map(cellText)
        .join(' ')
        .trimEnd(),
    )
    .join('\n')
}

const optionsWith = (usualRegion: number) => ({
  maxRegion: {
    label: 'Largest region',
    choices: [usualRegion, ...range(5, 5).filter((cells) => cells !== usualRegion)],
  },
  symmetry: SYMMETRY_OPTION,
})

export type NumberingRules<P> = KindRules<P, ReturnType<typeof optionsWith>>

/** All of a manifest but its words. `usualRegion` is the most cells that a generated region has. */
export function numberingGenre<Kind extends string>(
  kind: Kind,
  label: string,
  areTooClose: Spacing,
  usualRegion: number,
): Omit<NumberingRules<NumberBoard<Kind>>, 'instructions' | 'examples'> {
  const clashes = (puzzle: NumberBoard, values: Values) => [
    ...regionClashes(puzzle, values),
    ...spacingClashes(puzzle, areTooClose, values),
  ]
  const ofRegions = (
    { width, height }: { width: number; height: number },
    regions: (number | null)[],
  ) => ({
    kind,
    width,
    height,
    regions,
    givens: filled(width * height, 0),
  })
  return {
    ...regionGenre(label, 8),
    schema: schemaFor(kind),
    keys: { ...REGION_KEYS, givens: { fingerprint: ({ givens }) => givens } },
    generator: { sizes: GENERATED_SIZES, options: optionsWith(usualRegion) },
    play: digitPlay({
      givens: givensInForce,
      largest: largestOf,
      peers: (puzzle, cell, digit) => peersOf(puzzle, areTooClose, cell, digit),
    }),
    blank: (grid) => ofRegions(grid, filled(grid.width * grid.height, null)),
    ofRegions,
    cleared: (puzzle) => ({
      ...unmarked(puzzle),
      ...ofRegions(
        puzzle,
        puzzle.regions.map(() => null),
      ),
    }),
    problems: (puzzle) => [
      ...regionProblems(puzzle.regions),
      ...clashes(puzzle, givensInForce(puzzle)),
    ],
    clashes,
    unmet: ({ regions, givens }, values) =>
      unfilled(givens, values, (cell) => regions[cell] !== null),
    values: (_, digits) => digits,
    remap: (puzzle, map) => ({
      ...withRegionsMoved(puzzle, map, moveDigits),
      givens: moveDigits(map, puzzle.givens),
    }),
    paint: ({ width, height, regions, colours }) => ({
      grid: { width, height },
      regions,
      colours,
      pale: true,
    }),
    draw,
    notePlace: (puzzle, digit) => notePlace(largestOf(puzzle), false, digit),
    print: { smallestCell: SMALLEST_DIGIT_CELL, notes: regionNotes },
    text: (puzzle, solution = puzzle.givens) => text(puzzle, solution),
    describeCell: (puzzle, cell) =>
      [
        ...(puzzle.givens[cell] ? [`given ${puzzle.givens[cell]}`] : []),
        paintName(puzzle, cell),
      ].join(', '),
  }
}
