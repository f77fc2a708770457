import { range } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { regionCells, type Regions } from '@shared/board/regions'
import { MAX_QUEENS_SIZE, starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted } from '../format'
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
import { edgesAcross, edgesDown, groupsOf, walledRegions, wallsOf, type Edge } from './walls'

const PREFIX = 'https://puzz.link/p?'
const GAPS = 'ghijklmnopqrstuvwxyz'
const BITS = 5

/** At any other size the site draws boxes that are not a Sudoku's. */
const SUDOKU_SIZES = [4, 6, 9, 16]

/** Any host will do: the type and the board's measures after the `?` are the mark. */
export const PUZZLINK = /\?(?:[\w-]+=[^&]*&)*(pzprv3.*|\w+(?:\/[^/]*){0,2}\/\d+\/\d+(?:\/.*)?)$/i

function readStarBattle(size: number, [stars = '', body = '']: string[]): Queens {
  sizeWithin(size, 'Queens board', { min: 1, max: MAX_QUEENS_SIZE })
  if (!/^[1-3]$/.test(stars)) {
    throw new Unreadable(`a board has 1 to 3 stars in each row, and this has ${quoted(stars)}`)
  }
  const count = size * (size - 1)
  const half = Math.ceil(count / BITS)
  const bits = symbolsOf(body, /[\da-v]/gy, 'walls').flatMap(([symbol]) =>
    [...parseInt(symbol, 32).toString(2).padStart(BITS, '0')].map((bit) => bit === '1'),
  )
  if (body.length !== 2 * half) {
    const needed = `a ${size}×${size} board needs ${2 * half}`
    throw new Unreadable(`the walls take ${plural(body.length, 'character')}, and ${needed}`)
  }
  const walls = [...bits.slice(0, count), ...bits.slice(half * BITS)]
  const regions = groupsOf(size, [...edgesAcross(size), ...edgesDown(size)], walls)
  const found = regionCells(regions).size
  if (found !== size) {
    throw new Unreadable(`the walls make ${plural(found, 'region')}, and the board needs ${size}`)
  }
  return { kind: 'queens', size, stars: Number(stars), regions: [...regions] }
}

function readSudoku(size: number, [body = '']: string[]): Sudoku {
  if (!SUDOKU_SIZES.includes(size)) {
    const sizes = listed(SUDOKU_SIZES, 'or')
    throw new Unreadable(`a puzz.link Sudoku has ${sizes} rows, and this has ${size}`)
  }
  if (body.includes('.')) throw unsupported('a “?” clue')
  const runs = symbolsOf(body, /-(?!00)[\da-f]{2}|[1-9a-z]/gy, 'givens').map(([symbol]) =>
    GAPS.includes(symbol)
      ? { gap: GAPS.indexOf(symbol) + 1 }
      : parseInt(symbol.replace('-', ''), 16),
  )
  return classicSudoku(size, checkedGivens(size, cellsFrom(runs, size, 'givens')))
}

export function readPuzzlink(link: string): Queens | Sudoku {
  const [, query = ''] = PUZZLINK.exec(link) ?? []
  const [name, ...fields] = percentDecoded(query.replace(/[&#].*/, ''))
    .toLowerCase()
    .split('/')
  const type = name.replace(/_(?:edit|play)$/, '')
  if (type.startsWith('pzprv3')) {
    throw new Unreadable('this link holds a pzprv3 save file; export the puzzle as a URL instead')
  }
  if (type !== 'starbattle' && type !== 'sudoku') {
    throw new Unreadable(`this is a ${quoted(type)} puzzle, and Regent reads starbattle and sudoku`)
  }
  if (fields[0]?.startsWith('v:')) throw unsupported('variant rules (“v:”)')
  const [columns, rows, ...body] = fields.slice(/^\d+$/.test(fields[0]) ? 0 : 1)
  if (Number(columns) !== Number(rows)) {
    throw new Unreadable(`the board is ${quoted(`${columns}×${rows}`)}, and must be square`)
  }
  return (type === 'sudoku' ? readSudoku : readStarBattle)(Number(rows), body)
}

function wallsText(edges: Edge[], regions: Regions): string {
  const bits = wallsOf(edges, regions).map(Number).join('')
  return range(Math.ceil(bits.length / BITS))
    .map((i) => parseInt(bits.slice(i * BITS, (i + 1) * BITS).padEnd(BITS, '0'), 2).toString(32))
    .join('')
}

function starBattleLink(puzzle: Queens): string {
  const { size } = puzzle
  const regions = walledRegions(size, puzzle.regions, puzzle.colours)
  const walls = wallsText(edgesAcross(size), regions) + wallsText(edgesDown(size), regions)
  return `${PREFIX}starbattle/${size}/${size}/${starsOf(puzzle)}/${walls}`
}

function sudokuLink({ size, givens }: Sudoku): string {
  if (!SUDOKU_SIZES.includes(size)) {
    throw new CannotCarry(`a Sudoku of any size but ${listed(SUDOKU_SIZES)}`)
  }
  const spelt = givens.map((digit) => (digit > 15 ? '-' : '') + (digit ? digit.toString(16) : '.'))
  const body = spelt.join('').replace(/\.+/g, (gap) => gapText(gap.length, GAPS))
  return `${PREFIX}sudoku/${size}/${size}/${body}`
}

export const puzzlinkWriter = writerOf('puzzlink', {
  kinds: { queens: starBattleLink, sudoku: sudokuLink },
  carries: ['several stars'],
  join: oneToALine,
})
