import { maskOf } from '@shared/base/bits'
import { distinct, groupBy, memoize, memoizeWeakly, range } from '@shared/base/lists'
import { bars, linearSum, scopeOf, type Pair, type Primitive } from '@shared/board/primitives'
import type { Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { constraintRules, isDrawn, type Constraint } from '@shared/constraints'
import { clueName } from '@shared/constraints/cage/cage'
import { allDigits } from '@shared/families/digits/board'
import { Fillings, type Onlooker, type Tie } from '@main/solving/fillings'
import { networkOf, Propagation, Watcher } from '@main/solving/propagation'
import { propagatorOf } from '@main/solving/propagators'
import { layoutOf } from '../layout'
import { cageRule } from './cage-words'
import type { DigitState } from './state'

/** Something drawn on the board: a line, a dot, a number in the margin or a cage. */
export interface Clue {
  name: string
  reason: string
  cells: Cells
  primitives: Primitive[]
  constraint?: Constraint
}

/** Those that say more than that their cells differ. */
export const cluesOf = memoizeWeakly((state: DigitState): Clue[] => [
  ...layoutOf(state.board).sources.flatMap(({ constraint, name, rules: [rule] }) => {
    if (!rule || !isDrawn(constraint)) return []
    const primitives = rule.primitives.filter(({ type }) => type !== 'allDifferent')
    const cells = distinct(primitives.flatMap(scopeOf))
    const isOnCells = constraintRules(constraint).shape === 'cell'
    return cells.length > 1 && !isOnCells
      ? { name, reason: rule.reason, cells, primitives, constraint }
      : []
  }),
  ...state.board.cages.map((cage) => ({
    name: clueName(state.size, cage),
    reason: cageRule(state, cage),
    cells: cage.cells,
    primitives: [linearSum(cage.cells, cage.target)],
  })),
])

interface BoardPair {
  pair: Pair
  reason: string
}

/** For each cell, what the rules of the whole board ask of it and one neighbour. */
export const boardPairsAt = memoizeWeakly(({ board, candidates }: DigitState): BoardPair[][] => {
  const pairsAt = Array.from(candidates, (): BoardPair[] => [])
  for (const { constraint, rules } of layoutOf(board).sources)
    for (const { reason, primitives } of isDrawn(constraint) ? [] : rules)
      for (const pair of primitives.filter((each) => each.type === 'pair'))
        for (const cell of pair.cells) pairsAt[cell].push({ pair, reason })
  return pairsAt
})

const areDifferent: Pair['allows'] = (a, b) => a !== b

/** For each digit of a pair's first cell, those that the second may have, and the other way about. */
const tablesOf = memoizeWeakly((allows: Pair['allows']) =>
  memoize((size: number) =>
    [allows, (a: number, b: number) => allows(b, a)].map((goes) =>
      range(size + 1).map((own) => maskOf(range(size, 1).filter((other) => goes(own, other)))),
    ),
  ),
)

/** Clues that are filled together, with the rest of a house if there is one. */
export class ClueSet {
  readonly cells: Cells
  private knownFillings?: Fillings
  private knownOnlookers?: Onlooker[]

  constructor(
    private readonly state: DigitState,
    readonly clues: readonly Clue[],
    readonly house?: Unit,
  ) {
    this.cells = distinct([...clues.flatMap(({ cells }) => cells), ...(house?.cells ?? [])])
  }

  get fillings(): Fillings {
    return (this.knownFillings ??= this.newFillings())
  }

  /** For wording a step, which must not change what the solving finds or spends. */
  newFillings(): Fillings {
    const { state, cells, clues, house } = this
    const differ = (a: number, b: number) => state.sees(a, b)
    const domain = { ...layoutOf(state.board).domain, differ }
    const primitives: Primitive[] = [
      ...clues.flatMap((clue) => clue.primitives),
      ...this.boardPairs(cells).map(({ pair }) => pair),
    ]
    if (house)
      primitives.push({ type: 'allDifferent', cells: house.cells, values: allDigits(state.size) })
    for (const cell of cells) {
      const rivals = cells.filter((other) => differ(cell, other))
      primitives.push(bars(cell, () => rivals))
    }
    const rules = primitives.map((each) => new Watcher(propagatorOf(each, domain)))
    const network = networkOf(rules, state.candidates.length)
    return new Fillings(cells, new Propagation(state.candidates, [network]), rules, true)
  }

  /** The cells outside with two ties or more. One alone says nothing that an easier step has not. */
  get onlookers(): Onlooker[] {
    const { state, cells } = this
    const tiesOf = (cell: number, at: number) => {
      const tie = (other: number, allows: Pair['allows'], side = 0): [number, Tie] => {
        const tables = tablesOf(allows)(state.size)
        return [other, { at, allowedHere: tables[side], allowedThere: tables[1 - side] }]
      }
      return [
        ...state.peers[cell].map((peer) => tie(peer, areDifferent)),
        ...boardPairsAt(state)[cell].map(({ pair }) => {
          const side = pair.cells.indexOf(cell)
          return tie(pair.cells[1 - side], pair.allows, side)
        }),
      ]
    }
    return (this.knownOnlookers ??= [...groupBy(cells.flatMap(tiesOf), ([cell]) => cell)]
      .filter(([cell, ties]) => ties.length > 1 && !cells.includes(cell))
      .map(([cell, ties]) => ({ cell, ties: ties.map(([, tie]) => tie) })))
  }

  /** The rules of the whole board that hold between these cells. */
  boardPairs(cells: Cells): BoardPair[] {
    return distinct(cells.flatMap((cell) => boardPairsAt(this.state)[cell])).filter(({ pair }) =>
      pair.cells.every((cell) => cells.includes(cell)),
    )
  }
}
