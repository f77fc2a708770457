import { filled, sameList } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { boxesOf, boxHeights } from '@shared/board/boxes'
import { regionCells, renumbered, type Regions } from '@shared/board/regions'
import { cageName, clueCell, type Cage } from '@shared/constraints/cage/cage'
import { constraintFeature, typesIn } from '@shared/constraints/lists'
import { regionsOf, SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted } from '../format'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import { checkedGivens, gapText, placeOf, sizeWithin, symbolsOf, Unreadable } from './code'
import { readWalls, wallsText, type Dialect } from './wall-letters'
import { targetOf, walledCages, walledRegions } from './walls'

const DIALECT: Dialect = { unwalled: 'z', hasCounts: false }
const GAPS = 'abcdefghijklmnopqrstuvwxyz'
const LARGEST_KILLER = 9
const DIAGONALS = ['diagonal-down', 'diagonal-up'] as const

/** A rule (jigsaw, killer, diagonals), or the generator's symmetry or difficulty. */
const FLAG = /[jkxa]|r[24]|md?[248]|d[tbiaeu]/gy

function readParameters(parameters: string) {
  const [, first, second, rest] = /^(\d+)(?:x(\d+))?(.*)/.exec(parameters) ?? []
  if (!first) throw new Unreadable(`${quoted(parameters)} is not a size that Solo knows`)
  const flags = symbolsOf(rest, FLAG, 'settings before the colon').map(([flag]) => flag)
  const boxHeight = Number(first)
  const boxWidth = Number(second ?? (flags.includes('j') ? 1 : first))
  return {
    size: sizeWithin(boxHeight * boxWidth, 'Sudoku', SUDOKU_SIZES),
    boxHeight,
    isJigsaw: flags.includes('j') || boxWidth === 1,
    isKiller: flags.includes('k'),
    hasDiagonals: flags.includes('x'),
  }
}

function readNumbers(text: string, size: number, part: string): number[] {
  const numbers = symbolsOf(text, /([1-9]\d{0,8})(?!\d)|[a-z_]/gy, part).flatMap(
    ([symbol, number]) => (number ? Number(number) : filled(GAPS.indexOf(symbol) + 1, 0)),
  )
  if (numbers.length === size * size) return numbers
  const board = `a ${size}×${size} board has ${size * size}`
  throw new Unreadable(`the ${part} cover ${plural(numbers.length, 'cell')}, and ${board}`)
}

function misfitRegion(size: number, regions: Regions): string | undefined {
  const cells = [...regionCells(regions).values()].find(({ length }) => length !== size)
  const count = cells && plural(cells.length, 'cell')
  return cells && `the region at ${placeOf(size, cells[0])} has ${count} and needs ${size}`
}

function readRegions(walls: string, size: number): Regions {
  const regions = readWalls(walls, size, DIALECT, 'region walls')
  const misfit = misfitRegion(size, regions)
  if (misfit) throw new Unreadable(misfit)
  return regions
}

function readCages(walls: string, text: string, size: number) {
  const groups = regionCells(readWalls(walls, size, DIALECT, 'cage walls'))
  const sums = readNumbers(text, size, 'cage sums')
  return [...groups.values()].map((cells) => {
    const targets = cells.map((cell) => sums[cell]).filter(Boolean)
    if (targets.length === 1) return { cells, target: targets[0] }
    throw new Unreadable(`${cageName(size, { cells })} has ${targets.length} sums and needs one`)
  })
}

export function readSolo(parameters: string, description: string): Sudoku {
  const { size, boxHeight, isJigsaw, isKiller, hasDiagonals } = readParameters(parameters)
  const parts = description.split(',')
  const needed = 1 + Number(isJigsaw) + 2 * Number(isKiller)
  if (parts.length !== needed) {
    const counts = `${plural(needed, 'part')} after the colon, and this has ${parts.length}`
    throw new Unreadable(`a Solo ID that starts ${quoted(parameters)} has ${counts}`)
  }
  return {
    kind: 'sudoku',
    size,
    givens: checkedGivens(size, readNumbers(parts[0], size, 'givens')),
    regions: isJigsaw ? [...readRegions(parts[1], size)] : boxesOf(size, boxHeight),
    ...(isKiller && { cages: readCages(parts[needed - 2], parts[needed - 1], size) }),
    ...(hasDiagonals && { constraints: DIAGONALS.map((type) => ({ type })) }),
  }
}

function numbersText(numbers: number[]): string {
  const spelt = numbers.map((number) => (number ? `${number}_` : '.')).join('')
  return spelt.replace(/_(?!\d)/g, '').replace(/\.+/g, (gap) => gapText(gap.length, GAPS))
}

function regionWalls(size: number, regions: Regions, colours: unknown): string {
  const walls = wallsText(size, walledRegions(size, regions, colours), DIALECT)
  const misfit = misfitRegion(size, regions)
  if (misfit) throw new CannotCarry(`regions of unequal size: ${misfit}`)
  return walls
}

function killerParts(size: number, cages: Cage[]): string[] {
  if (size > LARGEST_KILLER) {
    throw new CannotCarry(`killer cages above ${LARGEST_KILLER}×${LARGEST_KILLER}`)
  }
  const walls = wallsText(size, walledCages(size, cages), DIALECT)
  const sums = filled(size * size, 0)
  for (const cage of cages) {
    const refusal = (what: string) => new CannotCarry(`${what}: ${cageName(size, cage)}`)
    const [{ length }, target] = [cage.cells, targetOf(size, cage)]
    if (length === 1) throw refusal('a one-cell cage')
    if (length > size) throw refusal(`a cage of more than ${size} cells`)
    if (target < 1 || target > size ** 3) throw refusal(`a sum of ${target}`)
    sums[clueCell(cage)] = target
  }
  return [walls, numbersText(sums)]
}

function soloId(puzzle: Sudoku): string {
  const { size, givens, cages = [] } = puzzle
  const regions = regionsOf(puzzle)
  // Solo has no boxes one cell thick, so those go as a jigsaw.
  const height = boxHeights(size)
    .slice(1, -1)
    .find((each) => sameList(boxesOf(size, each), renumbered(regions)))
  const parts = [numbersText(givens)]
  if (!height) parts.push(regionWalls(size, regions, puzzle.colours))
  if (cages.length > 0) parts.push(...killerParts(size, cages))
  const shape = height ? `${height}x${size / height}` : `${size}j`
  const diagonals = typesIn(puzzle.constraints).length
  if (diagonals === 1) throw new CannotCarry('one diagonal without the other')
  return `${shape}${diagonals > 0 ? 'x' : ''}${cages.length > 0 ? 'k' : ''}:${parts.join(',')}`
}

export const soloWriter = writerOf('solo', {
  kinds: { sudoku: soloId },
  carries: [
    'jigsaw regions',
    'boxes of an unusual shape',
    'killer cages',
    ...DIAGONALS.map(constraintFeature),
  ],
  join: oneToALine,
})
