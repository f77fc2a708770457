import { square, type Grid } from '@shared/base/grid'
import { listed, plural } from '@shared/base/words'
import { regionCells } from '@shared/board/regions'
import type { Puzzle } from '@shared/kinds'
import { MAX_QUEENS_SIZE, starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { NamedPuzzle } from '@shared/regions/puzzle'
import { quoted, type Warn } from '../format'
import { classicSudoku } from '../plain/alphabets'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import { checkedGivens, percentDecoded, sizeWithin, Unreadable, unsupported } from './code'
import { genreBody, known, readGenre, TAILS, wholeOf, type LinkedGenre } from './puzzlink-genres'
import { numbersText, readRegions, wallsText } from './puzzlink-numbers'
import { walledRegions } from './walls'

const PREFIX = 'https://puzz.link/p?'

const GENRES = Object.keys(TAILS) as LinkedGenre[]

/** At any other size the site draws boxes that are not a Sudoku's. */
const SUDOKU_SIZES = [4, 6, 9, 16]

/** Any host will do: the type and the board's measures after the `?` are the mark. */
export const PUZZLINK = /\?(?:[\w-]+=[^&]*&)*(pzprv3.*|\w+(?:\/[^/]*){0,2}\/\d+\/\d+(?:\/.*)?)$/i

function sideOf({ width, height }: Grid): number {
  if (width === height) return width
  throw new Unreadable(`the board is ${quoted(`${width}×${height}`)}, and must be square`)
}

function readStarBattle(grid: Grid, [stars = '', body = '']: string[], warn: Warn): Queens {
  const size = sizeWithin(sideOf(grid), 'Queens board', { min: 1, max: MAX_QUEENS_SIZE })
  if (!/^[1-3]$/.test(stars)) {
    throw new Unreadable(`a board has 1 to 3 stars in each row, and this has ${quoted(stars)}`)
  }
  const regions = readRegions(grid, body, (wall) => warn(`${wall} is left out`))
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
  const givens = known(wholeOf(body, size * size, 'givens')).map(Number)
  return classicSudoku(size, checkedGivens(size, givens))
}

type Reader = (grid: Grid, fields: string[], warn: Warn, dots: string) => Puzzle

const READERS = new Map<string, Reader>([
  ['starbattle', readStarBattle],
  ['sudoku', readSudoku],
  ...GENRES.map((kind): [string, Reader] => [
    kind,
    (grid, [body = ''], warn, dots) => readGenre(kind, grid, body + dots, warn),
  ]),
])

const OTHER_NAMES = new Map([
  ['hakyukoka', 'ripple'],
  ['heyawacky', 'heyawake'],
])

/** A genre's code may end in dots, which `ending` then has. */
export function readPuzzlink(link: string, warn: Warn, ending = ''): Puzzle {
  const [, query = ''] = PUZZLINK.exec(link) ?? []
  const [name, ...fields] = percentDecoded(query.replace(/[&#].*/, ''))
    .toLowerCase()
    .split('/')
  const type = name.replace(/_(?:edit|play)$/, '')
  if (type.startsWith('pzprv3')) {
    throw new Unreadable('this link holds a pzprv3 save file; export the puzzle as a URL instead')
  }
  if (type === 'renban')
    throw new Unreadable('this is a Renban-Madoguchi, whose rules are not those of Regent’s Renban')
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
  if (type === 'aqre' && flags?.includes('b')) throw unsupported('the variant rule on borders')
  const [columns, rows, ...body] = fields
  const grid = { width: Number(columns), height: Number(rows) }
  return read(grid, body, warn, ending.replace(/,.*/, ''))
}

function starBattleLink(puzzle: Queens): string {
  const { size } = puzzle
  const walls = wallsText(square(size), walledRegions(size, puzzle.regions, puzzle.colours))
  return `${PREFIX}starbattle/${size}/${size}/${starsOf(puzzle)}/${walls}`
}

function sudokuLink({ size, givens }: Sudoku): string {
  if (!SUDOKU_SIZES.includes(size)) {
    throw new CannotCarry(`a Sudoku of any size but ${listed(SUDOKU_SIZES)}`)
  }
  return `${PREFIX}sudoku/${size}/${size}/${numbersText(givens.map((digit) => digit || null))}`
}

const genreLink = (puzzle: NamedPuzzle<LinkedGenre>) =>
  `${PREFIX}${puzzle.kind}/${puzzle.width}/${puzzle.height}/${genreBody(puzzle)}`

export const puzzlinkWriter = writerOf('puzzlink', {
  kinds: {
    queens: starBattleLink,
    sudoku: sudokuLink,
    ...Object.fromEntries(GENRES.map((kind) => [kind, genreLink])),
  },
  carries: ({ kind }) => (kind in TAILS ? TAILS[kind as LinkedGenre].carries : ['several stars']),
  join: oneToALine,
})
