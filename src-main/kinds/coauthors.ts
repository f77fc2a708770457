import type { KindName, Puzzle } from '@shared/kinds'
import type { KindExplainer } from './explainer'
import { kenkenExplainer } from './kenken/explainer'
import { kenkenMender } from './kenken/mender'
import type { KindMender } from './mender'
import { pipesExplainer } from './pipes/explainer'
import { pipesMender } from './pipes/mender'
import { queensExplainer } from './queens/explainer'
import { queensMender } from './queens/mender'
import { sudokuExplainer } from './sudoku/explainer'
import { sudokuMender } from './sudoku/mender'

const EXPLAINERS: Record<KindName, KindExplainer<Puzzle>> = {
  queens: queensExplainer,
  kenken: kenkenExplainer,
  sudoku: sudokuExplainer,
  pipes: pipesExplainer,
}

const MENDERS: Record<KindName, KindMender<Puzzle>> = {
  queens: queensMender,
  kenken: kenkenMender,
  sudoku: sudokuMender,
  pipes: pipesMender,
}

export const explainerOf = ({ kind }: Puzzle): KindExplainer<Puzzle> => EXPLAINERS[kind]

export const menderOf = ({ kind }: Puzzle): KindMender<Puzzle> => MENDERS[kind]
