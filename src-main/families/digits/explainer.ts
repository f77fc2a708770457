import { cellName, square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { listed, plural, spelled } from '@shared/base/words'
import { linesOf } from '@shared/board/units'
import type { Solution } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import {
  cageName,
  clueName,
  meetsTarget,
  type Cage,
  type CluedCage,
  type Operator,
} from '@shared/constraints/cage/cage'
import { describeConstraint, isDraft, isException, withOnly } from '@shared/constraints/lists'
import { digitClashes, type DigitBoard, type WholeBoard } from '@shared/families/digits/board'
import type { Encoding } from '@main/engines/encoding'
import { learningProber, type Probe } from '@main/engines/solutions'
import { cellsOfType, partsOfType, type Explainer, type Part } from '@main/interfaces/explainer'
import type { Budget } from '@main/solving/budget'
import type { CellModel } from '@main/solving/model'
import { groupsOf, layoutOf } from './layout'
import { digitPatience, searchDigits } from './search/search'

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
function digitProber(board: DigitBoard, encoding: Encoding<CellModel>): Probe {
  const random = new Random('probe')
  let learning: Probe | undefined
  return (cell, digit, budget) => {
    if (board.givens[cell] && board.givens[cell] !== digit) return null
    const found = randomDigits({ ...board, givens: board.givens.with(cell, digit) }, random, budget)
    return found === undefined
      ? (learning ??= learningProber(encoding))(cell, digit, budget)
      : found
  }
}

function digitParts({ size, givens, cages, constraints }: WholeBoard): Part[] {
  const cageParts = cages
    .map<Part>((clue) => ({ type: 'cage', text: clueName(size, clue), cells: clue.cells }))
    .sort((a, b) => b.cells.length - a.cells.length)
  const given = (cell: number): Part => ({
    type: 'given',
    text: `the ${givens[cell]} in ${cellName(square(size), cell)}`,
    cells: [cell],
  })
  return [
    ...constraints
      .filter((each) => !isDraft(each, size))
      .map<Part>((each) => ({
        type: 'constraint',
        isFixed: isException(each, constraints),
        constraint: each,
        ...describeConstraint(square(size), each),
      })),
    ...cageParts,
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

function impasses(board: DigitBoard): Impasse[] {
  const { size, givens } = board
  const { units, peers } = layoutOf(board)
  const digits = range(size, 1)
  const barrier = (cell: number, digit: number) =>
    peers.lists[cell].find((peer) => givens[peer] === digit) ?? -1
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
  const constraints = partsOfType(parts, 'constraint')
  const givensIn = (cells: readonly number[]) =>
    partsOfType(parts, 'given').filter((given) => cells.includes(given.cells[0]))
  return [
    ...regions.filter(({ cells }) => cells.length > board.size).map((region) => [region]),
    ...impasses(board)
      .slice(0, 1)
      .map(({ givens }) => [...regions, ...constraints, ...givensIn(givens)]),
    ...[...partsOfType(parts, 'cage'), ...constraints].map((part) => [
      part,
      ...givensIn(part.cells),
    ]),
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

function cageReason(size: number, clue: CluedCage): string {
  const { cells, op, target, distinct } = clue
  const name = cageName(size, clue)
  if (cells.length === 1) return `no digit from 1 to ${size} meets ${clueName(size, clue)}`
  if (op === '=') return `${name} needs an operator`
  const count = spelled(cells.length)
  const making = `from 1 to ${size} ${MAKING[op]} ${target}`
  const isInOneLine = linesOf(size).some((line) => cells.every((cell) => line.cells.includes(cell)))
  if (!distinct && !isInOneLine) return `no ${count} digits ${making} and also fit ${name}`
  // Saying "different" would hide that not even a repeat could help.
  const repeatHelps = distinct || cells.length > 2 || meetsWithRepeat(size, clue)
  return `no ${count} ${repeatHelps ? 'different ' : ''}digits ${making}`
}

const meetsWithRepeat = (size: number, { op, target }: CluedCage) =>
  range(size, 1).some((digit) => meetsTarget(op, target, [digit, digit]))

function digitReason(core: DigitBoard, parts: readonly Part[]): string | undefined {
  const { size, cages, givens, constraints } = core
  const crowded = groupsOf(core).find(({ cells }) => cells.length > size)
  if (crowded && parts.length === 1)
    return `${parts[0].text} has ${plural(crowded.cells.length, 'cell')}, and there are only ${size} digits`
  if (cages.length === 1 && parts.length === 1) return cageReason(size, cages[0])
  if (constraints.length > 0 && parts.length === 1)
    return `no digits from 1 to ${size} fit ${parts[0].text}`
  if (cages.length > 0 || constraints.length > 0) return digitClashes(core, givens)[0]?.text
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

export const keptConstraints = (constraints: Constraint[], parts: readonly Part[]): Constraint[] =>
  withOnly(
    constraints,
    parts.flatMap(({ constraint }) => constraint ?? []),
  )

interface Clued {
  givens?: number[]
  cages?: Cage[]
  constraints?: Constraint[]
}

function without<P extends Clued>(puzzle: P, { type, cells: [cell], constraint }: Part): P {
  if (type === 'given') return { ...puzzle, givens: puzzle.givens?.with(cell, 0) }
  if (type === 'cage')
    return { ...puzzle, cages: puzzle.cages?.filter(({ cells }) => !cells.includes(cell)) }
  return { ...puzzle, constraints: puzzle.constraints?.filter((each) => each !== constraint) }
}

/** The explaining that KenKen and Sudoku share. */
export const digitExplainer = <P extends Clued>(
  boardOf: (puzzle: P) => DigitBoard,
  encode: (puzzle: P) => Encoding<CellModel>,
): Omit<Explainer<P>, 'cutTo'> => ({
  prober: (puzzle) => digitProber(boardOf(puzzle), encode(puzzle)),
  parts: (puzzle) => digitParts(boardOf(puzzle)),
  without,
  suspects: (puzzle, parts) => digitSuspects(boardOf(puzzle), parts),
  reason: (core, parts) => digitReason(boardOf(core), parts),
})
