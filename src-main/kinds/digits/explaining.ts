import { cellName, square } from '@shared/grid'
import { digitClashes, type Clue, type DigitBoard } from '@shared/kinds/digits/board'
import {
  cageName,
  meetsTarget,
  OPERATOR_SIGNS,
  type Cage,
  type Operator,
} from '@shared/kinds/digits/cages'
import type { Solution } from '@shared/kinds/kind'
import { range } from '@shared/lists'
import { Random } from '@shared/random'
import { listed, plural, spelled } from '@shared/words'
import type { Budget } from '../../solving/budget'
import { Learner } from '../../solving/learner/learner'
import { cellsOfType, partsOfType, type KindExplainer, type Part, type Probe } from '../explainer'
import { layoutOf } from './layout'
import { digitAt, digitModel } from './model'
import { digitPatience, searchDigits } from './search'

/** A random solution. Null means that there is none, and undefined that the search was too long. */
export function randomDigits(
  board: DigitBoard,
  random: Random,
  budget: Budget,
): Solution | null | undefined {
  return budget.attempt({ work: digitPatience(board) }, (share) => {
    const found: Solution[] = []
    searchDigits(board, share, (digits) => found.push(digits) < 1, { random: random.next })
    return found[0] ?? null
  })
}

/** Random solutions differ in most cells, so each settles many more than the one asked about. */
function digitProber(board: DigitBoard): Probe {
  const random = new Random('probe')
  let learning: { learner: Learner; decode: () => Solution } | undefined
  return (cell, digit, budget) => {
    if (board.givens[cell] && board.givens[cell] !== digit) return null
    const found = randomDigits({ ...board, givens: board.givens.with(cell, digit) }, random, budget)
    if (found !== undefined) return found
    if (!learning) {
      const model = digitModel(board)
      const learner = new Learner(model)
      learning = { learner, decode: () => model.decode(learner.isTrue) }
    }
    const isPossible = learning.learner.solve(budget, [digitAt(board.size, cell, digit)])
    return isPossible ? learning.decode() : null
  }
}

function clueName(size: number, { cells, op, target, distinct }: Clue): string {
  const sign = distinct || cells.length === 1 ? '' : OPERATOR_SIGNS[op]
  return cageName(size, { cells }).replace('cage', `${target}${sign} cage`)
}

function digitParts({ size, givens, clues }: DigitBoard): Part[] {
  const cages = clues
    .map<Part>((clue) => ({ type: 'cage', text: clueName(size, clue), cells: clue.cells }))
    .sort((a, b) => b.cells.length - a.cells.length)
  const given = (cell: number): Part => ({
    type: 'given',
    text: `the ${givens[cell]} in ${cellName(square(size), cell)}`,
    cells: [cell],
  })
  return [
    ...cages,
    ...range(givens.length)
      .filter((cell) => givens[cell])
      .map(given),
  ]
}

/** A contradiction that shows at a glance, and the givens behind it. */
interface Impasse {
  text: string
  givens: number[]
}

function impasses({ size, givens, units }: DigitBoard): Impasse[] {
  const { peers } = layoutOf(units)
  const digits = range(size, 1)
  const barrier = (cell: number, digit: number) =>
    peers[cell].find((peer) => givens[peer] === digit) ?? -1
  const found: Impasse[] = []
  for (const { name, cells } of units) {
    for (const digit of digits) {
      const holders = cells.filter((cell) => givens[cell] === digit)
      if (holders.length > 1)
        found.push({ text: `${name} repeats the digit ${digit}`, givens: holders.slice(0, 2) })
    }
  }
  givens.forEach((given, cell) => {
    const barriers = given ? [-1] : digits.map((digit) => barrier(cell, digit))
    if (!barriers.includes(-1))
      found.push({ text: `no digit fits ${cellName(square(size), cell)}`, givens: barriers })
  })
  for (const { name, cells } of units.filter((unit) => unit.cells.length === size)) {
    for (const digit of digits.filter((each) => cells.every((cell) => givens[cell] !== each))) {
      const barriers = cells.map((cell) => (givens[cell] ? cell : barrier(cell, digit)))
      if (!barriers.includes(-1))
        found.push({ text: `${name} has no place for the digit ${digit}`, givens: barriers })
    }
  }
  return found
}

function digitSuspects(board: DigitBoard, parts: readonly Part[]): Part[][] {
  const regions = partsOfType(parts, 'region')
  const givensIn = (cells: readonly number[]) =>
    partsOfType(parts, 'given').filter((given) => cells.includes(given.cells[0]))
  return [
    ...regions.filter(({ cells }) => cells.length > board.size).map((region) => [region]),
    ...impasses(board)
      .slice(0, 1)
      .map(({ givens }) => [...regions, ...givensIn(givens)]),
    ...partsOfType(parts, 'cage').map((cage) => [cage, ...givensIn(cage.cells)]),
  ]
}

const MAKING: Record<Operator, string> = {
  '+': 'add up to',
  '-': 'have a difference of',
  '*': 'multiply to',
  '/': 'have a quotient of',
  '=': 'make',
  '?': 'make',
}

function cageReason(size: number, clue: Clue): string {
  const { cells, op, target, distinct } = clue
  const name = cageName(size, clue)
  if (cells.length === 1) return `no digit from 1 to ${size} meets ${clueName(size, clue)}`
  if (op === '=') return `${name} needs an operator`
  const count = spelled(cells.length)
  const making = `from 1 to ${size} ${MAKING[op]} ${target}`
  const isInOneLine = [
    (cell: number) => cell % size,
    (cell: number) => Math.floor(cell / size),
  ].some((lineOf) => cells.every((cell) => lineOf(cell) === lineOf(cells[0])))
  if (!distinct && !isInOneLine) return `no ${count} digits ${making} and also fit ${name}`
  // Saying "different" would hide that not even a repeat could help.
  const repeatHelps = distinct || cells.length > 2 || meetsWithRepeat(size, clue)
  return `no ${count} ${repeatHelps ? 'different ' : ''}digits ${making}`
}

const meetsWithRepeat = (size: number, { op, target }: Clue) =>
  range(size, 1).some((digit) => meetsTarget(op, target, [digit, digit]))

function digitReason(core: DigitBoard, parts: readonly Part[]): string | undefined {
  const { size, units, clues, givens } = core
  const crowded = [...units, ...clues.filter(({ distinct }) => distinct)].find(
    ({ cells }) => cells.length > size,
  )
  if (crowded && parts.length === 1)
    return `${parts[0].text} has ${plural(crowded.cells.length, 'cell')}, and there are only ${size} digits`
  if (clues.length === 1 && parts.length === 1) return cageReason(size, clues[0])
  if (clues.length > 0) return digitClashes(core, givens)[0]?.text
  if (parts.every(({ type }) => type === 'region'))
    return `no grid of digits fits ${listed(parts.map(({ text }) => text))}`
  return impasses(core)[0]?.text
}

export function keptGivens(givens: readonly number[], parts: readonly Part[]): number[] {
  const kept = cellsOfType(parts, 'given')
  return givens.map((digit, cell) => (kept.has(cell) ? digit : 0))
}

export function keptCages<C extends Cage>(cages: readonly C[], parts: readonly Part[]): C[] {
  const kept = cellsOfType(parts, 'cage')
  return cages.filter(({ cells }) => kept.has(cells[0]))
}

/** The explaining that KenKen and Sudoku share. */
export const digitExplainer = <P>(
  boardOf: (puzzle: P) => DigitBoard,
): Omit<KindExplainer<P>, 'cutTo'> => ({
  prober: (puzzle) => digitProber(boardOf(puzzle)),
  parts: (puzzle) => digitParts(boardOf(puzzle)),
  suspects: (puzzle, parts) => digitSuspects(boardOf(puzzle), parts),
  reason: (core, parts) => digitReason(boardOf(core), parts),
})
