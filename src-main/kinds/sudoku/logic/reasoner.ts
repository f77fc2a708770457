import { isLine, type Unit } from '@shared/board/units'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { chain } from '@main/families/digits/logic/chains'
import { techniquesOf, type Rung } from '@main/families/digits/logic/finder'
import { digitReasoner } from '@main/families/digits/logic/reasoner'
import { hiddenSingle, nakedSingle } from '@main/families/digits/logic/singles'
import { DigitState } from '@main/families/digits/logic/state'
import {
  fish,
  hiddenSubset,
  lockedCandidates,
  nakedSubset,
} from '@main/families/digits/logic/subsets'
import { whatIf } from '@main/families/digits/logic/what-if'
import { xyWing, xyzWing } from '@main/families/digits/logic/wings'
import type { Reasoner } from '@main/solving/reasoning'
import { killerTechniques } from './killer-techniques'
import { leftovers } from './leftovers'

const isArea = (house: Unit) => !isLine(house)

const CHAIN_LINKS = 6

const RUNGS: Rung[] = [
  ['Hidden single', 'easy', 0.05, hiddenSingle(isArea)],
  ['Hidden single in a line', 'easy', 0.45, hiddenSingle(isLine)],
  ['Naked single', 'easy', 0.7, nakedSingle],
  ['Pointing', 'medium', 0.1, lockedCandidates(isArea)],
  ['Claiming', 'medium', 0.25, lockedCandidates(isLine)],
  ['Naked pair', 'medium', 0.65, nakedSubset(2)],
  ['Hidden pair', 'medium', 0.8, hiddenSubset(2)],
  ['Naked triple', 'hard', 0.1, nakedSubset(3)],
  ['Hidden triple', 'hard', 0.2, hiddenSubset(3)],
  ['X-wing', 'hard', 0.35, fish(2)],
  ['XY-wing', 'hard', 0.5, xyWing],
  ['Swordfish', 'hard', 0.6, fish(3)],
  ['XYZ-wing', 'hard', 0.7, xyzWing],
  ['Short chain', 'hard', 0.8, chain(2)],
  ['Naked quad', 'extreme', 0.05, nakedSubset(4)],
  ['Hidden quad', 'extreme', 0.1, hiddenSubset(4)],
  ['Jellyfish', 'extreme', 0.15, fish(4)],
  ['Chain', 'extreme', 0.2, chain(CHAIN_LINKS, (links) => 0.2 * (links - 2))],
  ['Long chain', 'insane', 0.05, chain(2 * CHAIN_LINKS, (links) => 0.05 * (links - CHAIN_LINKS))],
  ['What if', 'insane', 0.4, whatIf((rounds) => Math.min(0.4 + 0.03 * rounds, 0.9))],
]

const JIGSAW_RUNGS: Rung[] = [...RUNGS, ['Leftovers', 'medium', 0.5, leftovers]]

export function sudokuReasoner(puzzle: Sudoku): Reasoner {
  const state = new DigitState(sudokuBoard(puzzle))
  const hasRegions = state.houses.some(({ type }) => type === 'region')
  return digitReasoner(state, [
    ...techniquesOf(state, hasRegions ? JIGSAW_RUNGS : RUNGS),
    ...killerTechniques(state),
  ])
}
