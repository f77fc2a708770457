import { moveCells, moveValues } from '@shared/base/cell-map'
import { cellName, square, touchTable } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { capitalized, plural, spelled } from '@shared/base/words'
import { NO_ROLE } from '@shared/board/key-role'
import { ifSameSize, unmarked, withMarksMoved } from '@shared/board/marks'
import { paintName, REGIONS_ROLE, regionProblems, splitRegions } from '@shared/board/regions'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import { linesOf, regionUnits, type Unit } from '@shared/board/units'
import type { Clash, Values } from '@shared/board/values'
import { splitRegionNotes } from '@shared/draw/regions'
import type { KindRules } from '@shared/families/kind'
import { shadedText, shadedValues, shortUnits } from '@shared/families/shading/board'
import { PLACING, shadingPlay } from '@shared/families/shading/play'
import { drawQueens } from './draw'
import { EXAMPLES } from './examples'
import { MAX_QUEENS_SIZE, pieceName, QUEEN, queensSchema, starsOf, type Queens } from './schema'
import { STYLE_NAMES } from '@shared/board/styles'

export const queensUnits = (puzzle: Queens): Unit[] => [
  ...linesOf(puzzle.size),
  ...regionUnits(puzzle),
]

function clashes(puzzle: Queens, values: Values): Clash[] {
  const grid = square(puzzle.size)
  const piece = pieceName(puzzle)
  const holdsQueen = (cell: number) => values[cell] === QUEEN
  const found: Clash[] = []
  for (const unit of queensUnits(puzzle)) {
    const cells = unit.cells.filter(holdsQueen)
    if (cells.length <= starsOf(puzzle)) continue
    found.push({
      text: `${capitalized(unit.name)} has ${plural(cells.length, piece)}`,
      cells,
      unit: unit.cells,
    })
  }
  for (const cell of range(values.length).filter(holdsQueen)) {
    const place = `The ${piece} in ${cellName(grid, cell)}`
    const later = touchTable(grid)[cell].filter((other) => other > cell && holdsQueen(other))
    if (later.length > 0) found.push({ text: `${place} touches another`, cells: [cell, ...later] })
    if (puzzle.blocked?.includes(cell)) {
      found.push({ text: `${place} is on a blocked cell`, cells: [cell] })
    }
  }
  return found
}

const OPTIONS = {
  stars: { label: 'Stars', choices: [1, 2, 3] },
  style: { label: 'Style', choices: STYLE_NAMES },
  text: {
    label: 'Text',
    choices: [''] as string[],
    open: { advice: 'letters or digits', parse: (text: string) => text.trim() },
  },
  method: { label: 'Method', choices: ['grow', 'mutate'] },
  symmetry: SYMMETRY_OPTION,
  oneCellRegions: {
    label: 'Allow one-cell regions',
    choices: [false, true],
    whenOff: 'no one-cell regions, even on an easy board',
  },
} as const

export const queensRules: KindRules<Queens, typeof OPTIONS> = {
  label: 'Queens',
  summary: 'One queen in each row, column and region, with none touching.',
  schema: queensSchema,
  keys: {
    size: NO_ROLE,
    regions: REGIONS_ROLE,
    stars: {
      fingerprint: starsOf,
      features: (puzzle) => [starsOf(puzzle) > 1 && 'several stars'],
      isSetting: true,
    },
    givens: {
      fingerprint: ({ givens = [] }) => givens,
      features: ({ givens = [] }) => [givens.length > 0 && 'given queens'],
    },
    blocked: {
      fingerprint: ({ blocked = [] }) => blocked,
      features: ({ blocked = [] }) => [blocked.length > 0 && 'blocked cells'],
    },
  },
  generator: { sizes: range(27, 4), options: OPTIONS },
  play: shadingPlay<Queens>({
    ...PLACING,
    nameOf: pieceName,
    preset: (puzzle) => puzzle,
  }),
  sizes: { min: 4, max: MAX_QUEENS_SIZE, usual: 8, square: true },
  blank: ({ width }) => ({ kind: 'queens', size: width, regions: filled(width * width, null) }),
  cleared: ({ givens, blocked, ...puzzle }) => ({
    ...unmarked(puzzle),
    regions: puzzle.regions.map(() => null),
  }),
  grid: (puzzle) => square(puzzle.size),
  variant: (puzzle) => (starsOf(puzzle) > 1 ? 'Star Battle' : 'Queens'),

  instructions(puzzle) {
    const stars = starsOf(puzzle)
    const share = stars > 1 ? `${spelled(stars)} stars` : 'one queen'
    return `Place ${share} in every row, every column and every region. No two ${pieceName(puzzle)}s may touch, even at a corner.`
  },
  examples: EXAMPLES,

  problems: (puzzle) => [
    ...regionProblems(puzzle.regions, puzzle.size),
    ...(puzzle.givens?.length ? clashes(puzzle, shadedValues(puzzle, puzzle.givens)) : []),
  ],
  warnings: (puzzle) => splitRegions(square(puzzle.size), puzzle),
  clashes,

  unmet: (puzzle, values) => [
    ...shortUnits(queensUnits(puzzle), values, starsOf(puzzle), pieceName(puzzle)),
    ...(puzzle.givens ?? [])
      .filter((cell) => values[cell] !== QUEEN)
      .map((cell) => ({
        text: `The given ${pieceName(puzzle)} in ${cellName(square(puzzle.size), cell)} is missing`,
        cells: [cell],
      })),
  ],

  values: shadedValues,

  remap: (puzzle, map) => ({
    ...withMarksMoved(puzzle, map, ifSameSize(map, moveCells)),
    size: map.to.width,
    regions: moveValues(map, puzzle.regions, null),
    ...(puzzle.givens && { givens: moveCells(map, puzzle.givens) }),
    ...(puzzle.blocked && { blocked: moveCells(map, puzzle.blocked) }),
  }),

  pictureSide: 16,
  paint: ({ size, regions, colours }) => ({ grid: square(size), regions, colours }),
  draw: drawQueens,

  print: {
    smallestCell: 8,
    notes: (puzzle, monochrome) => [
      ...(starsOf(puzzle) > 1 ? [`${starsOf(puzzle)} stars per row, column and region`] : []),
      ...splitRegionNotes(square(puzzle.size), puzzle.regions, monochrome),
    ],
  },

  text: ({ size, regions, givens = [], blocked }, solution = givens) =>
    shadedText(square(size), regions, solution, blocked),

  describeCell(puzzle, cell) {
    const parts = [paintName(puzzle, cell)]
    if (puzzle.givens?.includes(cell)) parts.push(`given ${pieceName(puzzle)}`)
    if (puzzle.blocked?.includes(cell)) parts.push('blocked')
    return parts.join(', ')
  },
}
