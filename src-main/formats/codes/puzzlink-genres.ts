import { cellName, cellsOf, type Grid } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import { SHADED, UNSHADED } from '@shared/families/shading/board'
import type { GenreName } from '@shared/genres'
import { givenValues, listOf, withList } from '@shared/regions/clues'
import { GENRE_MANIFESTS } from '@shared/regions/manifest'
import { REGION_SIZES, type NamedPuzzle } from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import type { Warn } from '../format'
import { CannotCarry } from '../writer'
import { Unreadable, unsupported } from './code'
import {
  bitsLength,
  bitsText,
  DOT,
  numbersText,
  numberText,
  readBits,
  readNumbers,
  readRegions,
  wallsLength,
  wallsText,
} from './puzzlink-numbers'
import { refuseSplitRegions } from './walls'

/** What follows the walls in a genre's link. */
interface Tail {
  /** The features that it holds. */
  carries: string[]
  holesIn?(text: string, grid: Grid): number[]
  read(text: string, puzzle: NamedPuzzle): NamedPuzzle
  write(puzzle: NamedPuzzle): string
}

/** A full stop may end the sentence that a link is in. */
function refuseRest(rest: string): void {
  if (/[^.]/.test(rest))
    throw new Unreadable(`the link has “${rest.slice(0, 12)}” after the end of its board`)
}

export function wholeOf(text: string, count: number, part = 'clues', noun?: string) {
  const { numbers, rest } = readNumbers(text, count, part, noun)
  refuseRest(rest)
  return numbers
}

export function known(numbers: (number | null)[]) {
  if (numbers.includes(DOT)) throw unsupported('a “?” clue')
  return numbers
}

const NOTHING: Tail = {
  carries: [],
  read(text, puzzle) {
    refuseRest(text)
    return puzzle
  },
  write: () => '',
}

const DIGITS: Tail = {
  carries: ['holes'],
  holesIn(text, grid) {
    const cells = cellsOf(grid)
    const rest = readNumbers(text, cells.length, 'givens').rest.replace(/\.+$/, '')
    if (rest.length !== bitsLength(cells.length)) refuseRest(rest)
    const flags = readBits(rest, 'holes')
    return cells.filter((cell) => flags[cell])
  },
  read: (text, puzzle) =>
    withList(puzzle, 'givens', known(readNumbers(text, puzzle.regions.length, 'givens').numbers)),
  write(puzzle) {
    const isHole = puzzle.regions.map((region) => region === null)
    return numbersText(givenValues(puzzle)) + (isHole.includes(true) ? bitsText(isHole) : '')
  },
}

/** The site shows a “?” where a region has no clue, which says nothing either. */
const REGION_CLUES: Tail = {
  carries: ['clues'],
  read(text, puzzle) {
    const { regions } = boardOf(puzzle)
    const clues = filled<number | null>(puzzle.regions.length, null)
    wholeOf(text, regions.length, 'clues', 'region').forEach(
      (clue, region) => (clues[regions[region][0]] = clue === DOT ? null : clue),
    )
    return withList(puzzle, 'clues', clues)
  },
  write(puzzle) {
    if (puzzle.givens?.some(Boolean)) throw new CannotCarry('givens')
    const board = boardOf(puzzle)
    return numbersText(
      board.regions.map((_, region) => {
        const [clue = null, other] = board.cluesIn(region)
        if (other !== undefined) throw new CannotCarry(`two clues in ${board.nameOf(region)}`)
        return clue
      }),
    )
  },
}

const CELL_CLUES: Tail = {
  carries: ['clues'],
  read: (text, puzzle) => withList(puzzle, 'clues', known(wholeOf(text, puzzle.regions.length))),
  write: (puzzle) => numbersText(listOf(puzzle, 'clues')),
}

function sizeAt(puzzle: NamedPuzzle, cell: number): number {
  const { regions, regionAt } = boardOf(puzzle)
  return regions[regionAt[cell]].length
}

/** A given cell shows its region's size, and a blocked one a cross. */
const SIZES: Tail = {
  carries: ['given or blocked cells'],
  read(text, puzzle) {
    const givens = wholeOf(text, puzzle.regions.length).map((number, cell) => {
      if (number === null || number === DOT) return number && UNSHADED
      if (number === sizeAt(puzzle, cell)) return SHADED
      throw new Unreadable(`the ${number} in ${cellName(puzzle, cell)} is not its region’s size`)
    })
    return withList(puzzle, 'givens', givens)
  },
  write: (puzzle) =>
    numbersText(
      givenValues(puzzle).map((value, cell) =>
        value === SHADED ? sizeAt(puzzle, cell) : value === UNSHADED ? DOT : null,
      ),
    ),
}

/** The cells come first, each of which could hold clues too. A dot is a line with none. */
const MARGIN: Tail = {
  carries: ['clues in the margin'],
  read(text, puzzle) {
    const { width, height, regions } = puzzle
    const [gaps = ''] = /^[g-z]*/.exec(text) ?? []
    const skipped = [...gaps].reduce((cells, gap) => cells + parseInt(gap, 36) - 15, 0)
    if (skipped < regions.length) throw unsupported('clues inside its board')
    const clues = wholeOf(text.slice(gaps.length), width + height, 'clues', 'line').map((clue) =>
      clue === DOT ? null : clue,
    )
    const withRows = withList(puzzle, 'rowClues', clues.slice(width))
    return withList(withRows, 'columnClues', clues.slice(0, width))
  },
  write: (puzzle) =>
    numbersText(puzzle.regions.map(() => null)) +
    [...listOf(puzzle, 'columnClues'), ...listOf(puzzle, 'rowClues')]
      .map((clue) => numberText(clue ?? DOT))
      .join(''),
}

/** The site's Renban is another puzzle, with no Latin square. */
export const TAILS = {
  suguru: DIGITS,
  ripple: DIGITS,
  cojun: DIGITS,
  norinori: NOTHING,
  lits: NOTHING,
  aqre: REGION_CLUES,
  heyawake: REGION_CLUES,
  shimaguni: REGION_CLUES,
  chocona: REGION_CLUES,
  factors: REGION_CLUES,
  nanro: CELL_CLUES,
  putteria: SIZES,
  tilepaint: MARGIN,
} satisfies Partial<Record<GenreName, Tail>>

export type LinkedGenre = keyof typeof TAILS

/** In any other, the site may read a wall inside a region as one that counts. */
const WALLS_SAY_NOTHING: LinkedGenre[] = ['suguru', 'ripple', 'norinori']

export function readGenre(kind: LinkedGenre, grid: Grid, body: string, warn: Warn): NamedPuzzle {
  const { min, max } = REGION_SIZES
  if (![grid.width, grid.height].every((side) => side >= min && side <= max))
    throw new Unreadable(
      `the board is ${grid.width}×${grid.height}, and each side must be from ${min} to ${max}`,
    )
  function onStrayWall(wall: string) {
    if (!WALLS_SAY_NOTHING.includes(kind)) throw unsupported(wall)
    warn(`${wall} is left out`)
  }
  const tail: Tail = TAILS[kind]
  const [walls, rest] = [body.slice(0, wallsLength(grid)), body.slice(wallsLength(grid))]
  const holes = (walls.length === wallsLength(grid) && tail.holesIn?.(rest, grid)) || []
  const regions = readRegions(grid, walls, onStrayWall, holes)
  const blank = GENRE_MANIFESTS[kind].blank(grid)
  return tail.read(rest, { ...blank, regions, ...(holes.length > 0 && { holes }) })
}

export function genreBody(puzzle: NamedPuzzle<LinkedGenre>): string {
  refuseSplitRegions(puzzle, puzzle)
  return wallsText(puzzle, puzzle.regions) + TAILS[puzzle.kind].write(puzzle)
}
