import { kenkenBoard } from '@shared/kinds/kenken'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { lineMeasure, PARITY, PRODUCT, TOTAL } from '@main/families/digits/logic/cage-lines'
import { cageTechniques } from '@main/families/digits/logic/cage-techniques'
import { totalsTechnique } from '@main/families/digits/logic/cage-totals'
import { chain } from '@main/families/digits/logic/chains'
import { fish } from '@main/families/digits/logic/fish'
import { digitReasoner } from '@main/families/digits/logic/reasoner'
import { hiddenSingle, nakedSingle } from '@main/families/digits/logic/singles'
import { DigitState } from '@main/families/digits/logic/state'
import { hiddenSubset, nakedSubset } from '@main/families/digits/logic/subsets'
import { whatIf } from '@main/families/digits/logic/what-ifs'
import { techniquesOf, type Reasoner, type Rung } from '@main/solving/reasoning'

const CHAIN_LINKS = 6

const RUNGS: Rung<DigitState>[] = [
  ['Naked single', 'easy', 0.1, nakedSingle],
  ['Hidden single', 'easy', 0.3, hiddenSingle()],
  ['Naked pair', 'medium', 0.5, nakedSubset(2)],
  ['Hidden pair', 'medium', 0.7, hiddenSubset(2)],
  ['Naked triple', 'hard', 0.35, nakedSubset(3)],
  ['Hidden triple', 'hard', 0.4, hiddenSubset(3)],
  ['Naked quad', 'hard', 0.45, nakedSubset(4)],
  ['Hidden quad', 'hard', 0.5, hiddenSubset(4)],
  ['Line total', 'hard', 0.7, lineMeasure(TOTAL)],
  ['Line product', 'hard', 0.8, lineMeasure(PRODUCT)],
  ['Line parity', 'extreme', 0.05, lineMeasure(PARITY)],
  ['X-wing', 'extreme', 0.1, fish(2)],
  ['Swordfish', 'extreme', 0.25, fish(3)],
  ['Chain', 'extreme', 0.3, chain(CHAIN_LINKS, (links) => 0.15 * links)],
  ['Long chain', 'insane', 0.05, chain(2 * CHAIN_LINKS, (links) => 0.05 * (links - CHAIN_LINKS))],
  ['What if', 'insane', 0.4, whatIf],
]

export function kenkenReasoner(puzzle: KenKen): Reasoner {
  const state = new DigitState(kenkenBoard(puzzle))
  return digitReasoner(state, [
    ...cageTechniques(state, 'hard'),
    ...techniquesOf(state, RUNGS),
    totalsTechnique(state, 'extreme', 0.15, { cells: 4 }),
  ])
}
