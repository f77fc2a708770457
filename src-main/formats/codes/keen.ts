import { plural } from '@shared/base/words'
import { regionCells } from '@shared/board/regions'
import { cageName, clueCell, type Operator } from '@shared/constraints/cage/cage'
import { KENKEN_SIZES, type KenKen, type KenKenCage } from '@shared/kinds/kenken/schema'
import { quoted } from '../format'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import { sizeWithin, symbolsOf, Unreadable } from './code'
import { readWalls, wallsText, type Dialect } from './wall-letters'
import { targetOf, walledCages } from './walls'

const DIALECT: Dialect = { unwalled: 'y', hasCounts: true }
const LARGEST_SIZE = 9
const TARGET_LIMIT = 2 ** 29

const OPERATOR_OF: Record<string, Operator> = { a: '+', m: '*', s: '-', d: '/' }
const needsPair = (op: Operator) => op === '-' || op === '/'

/** The size, then the generator's settings. */
export const KEEN_PARAMETERS = /^(\d+)(?:d[enhxu])?m?$/

export function readKeen(parameters: string, description: string): KenKen {
  const [, digits] = KEEN_PARAMETERS.exec(parameters) ?? []
  if (!digits) throw new Unreadable(`${quoted(parameters)} is not a size that Keen knows`)
  const size = sizeWithin(Number(digits), 'KenKen', KENKEN_SIZES)
  const [walls, ...rest] = description.split(',')
  const groups = [...regionCells(readWalls(walls, size, DIALECT, 'cage walls')).values()]
  const clues = symbolsOf(rest.join(','), /([amsd])(\d{1,15})/gy, 'clues')
  if (clues.length !== groups.length) {
    const counts = `${plural(groups.length, 'cage')} and ${plural(clues.length, 'clue')}`
    throw new Unreadable(`this Keen ID has ${counts}`)
  }
  const cages = groups.map((cells, i): KenKenCage => {
    const [clue, letter, target] = clues[i]
    const op = OPERATOR_OF[letter]
    if (needsPair(op) && cells.length !== 2) {
      const cage = `${cageName(size, { cells })} has ${cells.length}`
      throw new Unreadable(`the clue ${quoted(clue)} needs two cells, and ${cage}`)
    }
    return { cells, op: cells.length === 1 ? '=' : op, target: Number(target) }
  })
  return { kind: 'kenken', size, cages }
}

function clueText(size: number, cage: KenKenCage): string {
  const refusal = (what: string) => new CannotCarry(`${what}: ${cageName(size, cage)}`)
  const target = targetOf(size, cage)
  if (target >= TARGET_LIMIT) throw refusal(`a target as large as ${target}`)
  if (cage.cells.length === 1) return `a${target}`
  const letter = Object.keys(OPERATOR_OF).find((each) => OPERATOR_OF[each] === cage.op)
  if (!letter) throw refusal(cage.op === '?' ? 'a hidden operator' : 'a cage with no operator')
  if (needsPair(cage.op) && cage.cells.length > 2) {
    throw refusal('a difference or quotient of more than two cells')
  }
  return letter + target
}

function keenId({ size, cages }: KenKen): string {
  if (size > LARGEST_SIZE) throw new CannotCarry(`a size above ${LARGEST_SIZE}×${LARGEST_SIZE}`)
  const walls = wallsText(size, walledCages(size, cages), DIALECT)
  const ordered = cages.toSorted((a, b) => clueCell(a) - clueCell(b))
  return `${size}:${walls},${ordered.map((cage) => clueText(size, cage)).join('')}`
}

export const keenWriter = writerOf('keen', { kinds: { kenken: keenId }, join: oneToALine })
