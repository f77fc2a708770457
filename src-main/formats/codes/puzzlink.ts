import { cellName, square, type Grid } from '@shared/base/grid'
import { range, sum } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { regionCells, type Regions } from '@shared/board/regions'
import type { NumberBoard } from '@shared/families/numbering/board'
import { GENRE_SIZES, type RegionBoard } from '@shared/families/regions/genre'
import type { Puzzle } from '@shared/kinds'
import { MAX_QUEENS_SIZE, starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Warn } from '../format'
import { classicSudoku } from '../plain/alphabets'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import {
  cellsFrom,
  checkedGivens,
  gapText,
  percentDecoded,
  sizeWithin,
  symbolsOf,
  Unreadable,
  unsupported,
} from './code'
import {
  edgesAcross,
  edgesDown,
  groupsOf,
  refuseSplitRegions,
  walledRegions,
  wallsOf,
  type Edge,
} from './walls'

const PREFIX = 'https://puzz.link/p?'
const GAPS = 'ghijklmnopqrstuvwxyz'
const BITS = 5

/** At any other size the site draws boxes that are not a Sudoku's. */
const SUDOKU_SIZES = [4, 6, 9, 16]

/** Any host will do: the type and the board's measures after the `?` are the mark. */
export const PUZZLINK = /\?(?:[\w-]+=[^&]*&)*(pzprv3.*|\w+(?:\/[^/]*){0,2}\/\d+\/\d+(?:\/.*)?)$/i

const edgesOf = (grid: Grid) => [edgesAcross(grid), edgesDown(grid)]
const lengthOf = (edges: Edge[]) => Math.ceil(edges.length / BITS)
const wallsLength = (grid: Grid) => sum(edgesOf(grid).map(lengthOf))

/** `onStrayWall` is told of a wall with one region on both sides, which regions cannot hold. */
function readRegions(grid: Grid, text: string, onStrayWall: Warn): (number | null)[] {
  const bits = symbolsOf(text, /[\da-v]/gy, 'walls').flatMap(([symbol]) =>
    [...parseInt(symbol, 32).toString(2).padStart(BITS, '0')].map((bit) => bit === '1'),
  )
  if (text.length !== wallsLength(grid)) {
    const needed = `a ${grid.width}×${grid.height} board needs ${wallsLength(grid)}`
    throw new Unreadable(`the walls take ${plural(text.length, 'character')}, and ${needed}`)
  }
  const [across, down] = edgesOf(grid)
  const edges = [...across, ...down]
  const walls = [...bits.slice(0, across.length), ...bits.slice(lengthOf(across) * BITS)]
  const regions = [...groupsOf(grid, edges, walls)]
  const stray = edges.find(([a, b], i) => walls[i] && regions[a] === regions[b])
  if (stray)
    onStrayWall(
      `a wall inside a region (between ${listed(stray.map((cell) => cellName(grid, cell)))})`,
    )
  return regions
}

const leftOut = (warn: Warn) => (wall: string) => warn(`${wall} is left out`)

/** No tetromino may cross such a wall, so without it the puzzle is another. */
function refuseWall(wall: string): never {
  throw unsupported(wall)
}

function runsIn(text: string) {
  if (text.includes('.')) throw unsupported('a “?” clue')
  return symbolsOf(text, /-(?!00)[\da-f]{2}|[1-9a-z]/gy, 'givens').map(([symbol]) =>
    GAPS.includes(symbol)
      ? { gap: GAPS.indexOf(symbol) + 1 }
      : parseInt(symbol.replace('-', ''), 16),
  )
}

/** How much of the text it takes to cover so many cells. What follows is in another code. */
function lengthCovering(text: string, cells: number): number {
  for (const { 0: symbol, index } of text.matchAll(/-..|./g)) {
    cells -= GAPS.indexOf(symbol) + 1 || 1
    if (cells <= 0) return index + symbol.length
  }
  return text.length
}

function sideOf({ width, height }: Grid): number {
  if (width === height) return width
  throw new Unreadable(`the board is ${quoted(`${width}×${height}`)}, and must be square`)
}

function readStarBattle(grid: Grid, [stars = '', body = '']: string[], warn: Warn): Queens {
  const size = sizeWithin(sideOf(grid), 'Queens board', { min: 1, max: MAX_QUEENS_SIZE })
  if (!/^[1-3]$/.test(stars)) {
    throw new Unreadable(`a board has 1 to 3 stars in each row, and this has ${quoted(stars)}`)
  }
  const regions = readRegions(grid, body, leftOut(warn))
  const found = regionCells(regions).size
  if (found !== size) {
    throw new Unreadable(`the walls make ${plural(found, 'region')}, and the board needs ${size}`)
  }
  return { kind: 'queens', size, stars: Number(stars), regions }
}

function readSudoku(grid: Grid, [body = '']: string[]): Sudoku {
  const size = sideOf(grid)
  if (!SUDOKU_SIZES.includes(size)) {
    const sizes = listed(SUDOKU_SIZES, 'or')
    throw new Unreadable(`a puzz.link Sudoku has ${sizes} rows, and this has ${size}`)
  }
  return classicSudoku(size, checkedGivens(size, cellsFrom(runsIn(body), grid, 'givens')))
}

function genreGrid(grid: Grid): Grid {
  const { min, max } = GENRE_SIZES
  if ([grid.width, grid.height].every((side) => side >= min && side <= max)) return grid
  throw new Unreadable(
    `the board is ${grid.width}×${grid.height}, and each side must be from ${min} to ${max}`,
  )
}

const readShading =
  (kind: 'norinori' | 'lits') =>
  (grid: Grid, [body = '']: string[], warn: Warn): Puzzle => ({
    kind,
    ...genreGrid(grid),
    regions: readRegions(grid, body, kind === 'lits' ? refuseWall : leftOut(warn)),
  })

const readNumbering =
  (kind: 'suguru' | 'ripple') =>
  (grid: Grid, [body = '']: string[], warn: Warn): Puzzle => {
    const end = wallsLength(genreGrid(grid))
    const regions = readRegions(grid, body.slice(0, end), leftOut(warn))
    const text = body.slice(end)
    if (lengthCovering(text, regions.length) < text.length) throw unsupported('holes in its board')
    return { kind, ...grid, regions, givens: cellsFrom(runsIn(text), grid, 'givens') }
  }

const READERS = new Map<string, (grid: Grid, fields: string[], warn: Warn) => Puzzle>([
  ['starbattle', readStarBattle],
  ['sudoku', readSudoku],
  ['suguru', readNumbering('suguru')],
  ['ripple', readNumbering('ripple')],
  ['norinori', readShading('norinori')],
  ['lits', readShading('lits')],
])

const OTHER_NAMES = new Map([['hakyukoka', 'ripple']])

export function readPuzzlink(link: string, warn: Warn): Puzzle {
  const [, query = ''] = PUZZLINK.exec(link) ?? []
  const [name, ...fields] = percentDecoded(query.replace(/[&#].*/, ''))
    .toLowerCase()
    .split('/')
  const type = name.replace(/_(?:edit|play)$/, '')
  if (type.startsWith('pzprv3')) {
    throw new Unreadable('this link holds a pzprv3 save file; export the puzzle as a URL instead')
  }
  const read = READERS.get(OTHER_NAMES.get(type) ?? type)
  if (!read)
    throw new Unreadable(
      `this is a ${quoted(type)} puzzle, and Regent reads ${listed([...READERS.keys()])}`,
    )
  if (fields[0]?.startsWith('v:')) throw unsupported('variant rules (“v:”)')
  const flags = /^\d+$/.test(fields[0]) ? '' : fields.shift()
  if (type === 'lits' && flags?.includes('d'))
    throw new Unreadable(
      'this LITS link has an older encoding; open it on puzz.link and export it again',
    )
  const [columns, rows, ...body] = fields
  return read({ width: Number(columns), height: Number(rows) }, body, warn)
}

function wallsText(grid: Grid, regions: Regions): string {
  const spelt = edgesOf(grid).flatMap((edges) => {
    const bits = wallsOf(edges, regions).map(Number).join('')
    return range(lengthOf(edges)).map((i) =>
      parseInt(bits.slice(i * BITS, (i + 1) * BITS).padEnd(BITS, '0'), 2).toString(32),
    )
  })
  return spelt.join('')
}

const givensText = (givens: readonly number[]) =>
  givens
    .map((digit) => (digit > 15 ? '-' : '') + (digit ? digit.toString(16) : '.'))
    .join('')
    .replace(/\.+/g, (gap) => gapText(gap.length, GAPS))

function starBattleLink(puzzle: Queens): string {
  const { size } = puzzle
  const walls = wallsText(square(size), walledRegions(size, puzzle.regions, puzzle.colours))
  return `${PREFIX}starbattle/${size}/${size}/${starsOf(puzzle)}/${walls}`
}

function sudokuLink({ size, givens }: Sudoku): string {
  if (!SUDOKU_SIZES.includes(size)) {
    throw new CannotCarry(`a Sudoku of any size but ${listed(SUDOKU_SIZES)}`)
  }
  return `${PREFIX}sudoku/${size}/${size}/${givensText(givens)}`
}

function wallsLink(puzzle: RegionBoard): string {
  refuseSplitRegions(puzzle, puzzle)
  return `${PREFIX}${puzzle.kind}/${puzzle.width}/${puzzle.height}/${wallsText(puzzle, puzzle.regions)}`
}

const numbersLink = (puzzle: NumberBoard) => wallsLink(puzzle) + givensText(puzzle.givens)

export const puzzlinkWriter = writerOf('puzzlink', {
  kinds: {
    queens: starBattleLink,
    sudoku: sudokuLink,
    suguru: numbersLink,
    ripple: numbersLink,
    norinori: wallsLink,
    lits: wallsLink,
  },
  carries: ['several stars'],
  join: oneToALine,
})
