import { isLine, type Unit } from '@shared/board/units'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { almostLockedSets, setWing } from '@main/families/digits/logic/almost-locked'
import { cageTechniques } from '@main/families/digits/logic/cage-techniques'
import { totalsTechnique } from '@main/families/digits/logic/cage-totals'
import {
  ANY_LINKS,
  chain,
  ONE_DIGIT,
  styledChain,
  TWO_DIGIT_CELLS,
} from '@main/families/digits/logic/chains'
import { finnedFish, fish } from '@main/families/digits/logic/fish'
import { digitReasoner } from '@main/families/digits/logic/reasoner'
import {
  emptyRectangle,
  simpleColouring,
  skyscraper,
  twoStringKite,
} from '@main/families/digits/logic/single-digit'
import { hiddenSingle, nakedSingle } from '@main/families/digits/logic/singles'
import { DigitState } from '@main/families/digits/logic/state'
import { hiddenSubset, lockedCandidates, nakedSubset } from '@main/families/digits/logic/subsets'
import { whatIf } from '@main/families/digits/logic/what-ifs'
import { wWing, xyWing, xyzWing } from '@main/families/digits/logic/wings'
import {
  techniquesOf,
  type Proved,
  type Reasoner,
  type Rung,
  type Technique,
} from '@main/solving/reasoning'
import { leftovers } from './leftovers'
import { avoidableRectangle, bugPlusOne, uniqueRectangle } from './uniqueness'

const isArea = (house: Unit) => !isLine(house)

const CHAIN_LINKS = 6

const chainEffort = (links: number) => Math.min(0.65 + 0.15 * (links - 3), 0.99)

/** Few and quick, yet up to hard they solve all that the whole ladder does. */
const CORE_RUNGS: Rung<DigitState>[] = [
  ['Hidden single', 'easy', 0.05, hiddenSingle(isArea)],
  ['Hidden single in a line', 'easy', 0.45, hiddenSingle(isLine)],
  ['Naked single', 'easy', 0.7, nakedSingle],
  ['Pointing', 'medium', 0.1, lockedCandidates(isArea)],
  ['Claiming', 'medium', 0.25, lockedCandidates(isLine)],
  ['Naked pair', 'medium', 0.65, nakedSubset(2)],
  ['Hidden pair', 'medium', 0.8, hiddenSubset(2)],
  ['Naked triple', 'hard', 0.1, nakedSubset(3)],
  ['Hidden triple', 'hard', 0.2, hiddenSubset(3)],
  ['X-wing', 'hard', 0.3, fish(2)],
  ['Swordfish', 'hard', 0.38, fish(3)],
  ['XY-wing', 'hard', 0.6, xyWing],
  ['XYZ-wing', 'hard', 0.7, xyzWing],
  ['Short chain', 'hard', 0.8, chain(2)],
  ['Naked quad', 'extreme', 0, nakedSubset(4)],
  ['Hidden quad', 'extreme', 0.01, hiddenSubset(4)],
  ['Jellyfish', 'extreme', 0.02, fish(4)],
  ['Chain', 'extreme', 0.62, chain(CHAIN_LINKS, chainEffort)],
  ['Long chain', 'insane', 0.05, chain(2 * CHAIN_LINKS, (links) => 0.05 * (links - CHAIN_LINKS))],
  ['What if', 'insane', 0.4, whatIf],
]

/** The hard ones are all short chains. The rest are extreme or more, so that they move no lower grade. */
const PATTERN_RUNGS: Rung<DigitState>[] = [
  ['Skyscraper', 'hard', 0.45, skyscraper],
  ['Two-string kite', 'hard', 0.5, twoStringKite],
  ['Empty rectangle', 'extreme', 0.06, emptyRectangle],
  ['Finned X-wing', 'extreme', 0.08, finnedFish(2)],
  ['W-wing', 'extreme', 0.2, wWing],
  ['Simple colouring', 'extreme', 0.1, simpleColouring],
  ['Finned swordfish', 'extreme', 0.12, finnedFish(3)],
  [
    'X-chain',
    'extreme',
    0.13,
    styledChain(ONE_DIGIT, CHAIN_LINKS, CHAIN_LINKS, (links) => 0.13 + 0.15 * (links - 3)),
  ],
  ['WXYZ-wing', 'extreme', 0.15, setWing(4)],
  ['VWXYZ-wing', 'extreme', 0.35, setWing(5)],
  ['XY-chain', 'extreme', 0.6, styledChain(TWO_DIGIT_CELLS, CHAIN_LINKS, 0, chainEffort)],
  [
    'Alternating inference chain',
    'extreme',
    0.61,
    styledChain(ANY_LINKS, CHAIN_LINKS, 0, chainEffort),
  ],
  ['Almost locked sets', 'insane', 0.02, almostLockedSets(5)],
]

const UNIQUENESS_RUNGS: Rung<DigitState>[] = [
  ['Unique rectangle', 'extreme', 0.03, uniqueRectangle],
  ['BUG+1', 'extreme', 0.05, bugPlusOne],
  ['Avoidable rectangle', 'extreme', 0.04, avoidableRectangle],
]

const JIGSAW_RUNGS: Rung<DigitState>[] = [['Leftovers', 'medium', 0.5, leftovers]]

/** What cages add to the Sudoku ladder. */
function killerTechniques(state: DigitState): Technique[] {
  if (state.board.cages.length === 0) return []
  return [
    ...cageTechniques(state, 'medium'),
    totalsTechnique(state, 'easy', 0.7, { cells: 1, houses: 1 }),
    totalsTechnique(state, 'medium', 0.5, { cells: 2, houses: 3 }),
    totalsTechnique(state, 'hard', 0.4, { cells: 3 }),
    totalsTechnique(state, 'extreme', 0.1, { cells: 5 }),
  ]
}

function reasonerWith(puzzle: Sudoku, rungs: readonly Rung<DigitState>[]): Reasoner {
  const state = new DigitState(sudokuBoard(puzzle))
  const hasRegions = state.houses.some(({ type }) => type === 'region')
  return digitReasoner(state, [
    ...techniquesOf(state, hasRegions ? [...rungs, ...JIGSAW_RUNGS] : rungs),
    ...killerTechniques(state),
  ])
}

export const sudokuReasoner = (puzzle: Sudoku, { isUnique }: Proved = {}): Reasoner =>
  reasonerWith(puzzle, [...CORE_RUNGS, ...PATTERN_RUNGS, ...(isUnique ? UNIQUENESS_RUNGS : [])])

/**
 * What the generators steer by, so that a seed keeps its puzzle when the ladder gains a pattern. It
 * gives the level that grading does, except that some of its insane puzzles are extreme.
 */
export const coreReasoner = (puzzle: Sudoku): Reasoner => reasonerWith(puzzle, CORE_RUNGS)
