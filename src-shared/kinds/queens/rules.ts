import { moveCells, moveValues } from '../../cell-map'
import { splitRegionNotes } from '../../draw/regions'
import { cellName, square, touchTable } from '../../grid'
import { filled, range, sum } from '../../lists'
import { regionProblems, renumbered, splitRegions, swatchOf } from '../../regions'
import { linesOf, regionUnits, rowsOf, type Unit } from '../../units'
import { capitalized, plural, spelled } from '../../words'
import type { Finding, KindRules, Solution, Values } from '../kind'
import { ifSameSize, unmarked, withMarksMoved } from '../marks'
import { drawQueens } from './draw'
import {
  EMPTY,
  MAX_QUEENS_SIZE,
  pieceName,
  QUEEN,
  queensSchema,
  starsOf,
  type Queens,
} from './schema'

export const queensUnits = (puzzle: Queens): Unit[] => [
  ...linesOf(puzzle.size),
  ...regionUnits(puzzle.regions),
]

function valuesOf(puzzle: Queens, queens: Solution): number[] {
  const values = filled(puzzle.regions.length, EMPTY)
  for (const cell of queens) values[cell] = QUEEN
  return values
}

function clashes(puzzle: Queens, values: Values): Finding[] {
  const grid = square(puzzle.size)
  const piece = pieceName(puzzle)
  const holdsQueen = (cell: number) => values[cell] === QUEEN
  const found: Finding[] = []
  for (const unit of queensUnits(puzzle)) {
    const cells = unit.cells.filter(holdsQueen)
    if (cells.length <= starsOf(puzzle)) continue
    found.push({ text: `${capitalized(unit.name)} has ${plural(cells.length, piece)}`, cells })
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

export const queensRules: KindRules<Queens> = {
  label: 'Queens',
  schema: queensSchema,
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

  problems: (puzzle) => [
    ...regionProblems(square(puzzle.size), puzzle.regions),
    ...(puzzle.givens?.length ? clashes(puzzle, valuesOf(puzzle, puzzle.givens)) : []),
  ],
  warnings: (puzzle) => splitRegions(square(puzzle.size), puzzle.regions),
  clashes,

  isComplete(puzzle, values) {
    const isFull = (unit: Unit) => sum(unit.cells.map((cell) => values[cell])) === starsOf(puzzle)
    const givensKept = (puzzle.givens ?? []).every((cell) => values[cell] === QUEEN)
    return givensKept && queensUnits(puzzle).every(isFull)
  },

  values: valuesOf,

  remap: (puzzle, map) => ({
    ...withMarksMoved(puzzle, map, ifSameSize(map, moveCells)),
    size: map.to.width,
    regions: moveValues(map, puzzle.regions, null),
    ...(puzzle.givens && { givens: moveCells(map, puzzle.givens) }),
    ...(puzzle.blocked && { blocked: moveCells(map, puzzle.blocked) }),
  }),

  fingerprint: (puzzle) =>
    [starsOf(puzzle), renumbered(puzzle.regions), puzzle.givens, puzzle.blocked].join('/'),

  draw: drawQueens,

  print: {
    smallestCell: 8,
    notes: (puzzle, monochrome) => [
      ...(starsOf(puzzle) > 1 ? [`${starsOf(puzzle)} stars per row, column and region`] : []),
      ...splitRegionNotes(puzzle.regions, monochrome),
    ],
  },

  text({ size, regions, givens = [], blocked = [] }, solution = givens) {
    const cellText = (cell: number) => {
      const region = regions[cell]
      const letter = region === null ? '.' : swatchOf(regions, region).letter
      if (solution.includes(cell)) return `[${letter}]`
      return blocked.includes(cell) ? ' # ' : ` ${letter} `
    }
    return rowsOf(size)
      .map((row) => row.cells.map(cellText).join('').trimEnd())
      .join('\n')
  },

  describeCell(puzzle, cell) {
    const region = puzzle.regions[cell]
    const parts = [region === null ? 'unpainted' : swatchOf(puzzle.regions, region).name]
    if (puzzle.givens?.includes(cell)) parts.push(`given ${pieceName(puzzle)}`)
    if (puzzle.blocked?.includes(cell)) parts.push('blocked')
    return parts.join(', ')
  },
}
