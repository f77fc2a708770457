import type { KindName, Puzzle } from '@shared/kinds'
import type { KindExplainer } from './explainer'
import { kenkenExplainer } from './kenken/explainer'
import { pipesExplainer } from './pipes/explainer'
import { queensExplainer } from './queens/explainer'
import { sudokuExplainer } from './sudoku/explainer'

const EXPLAINERS: Record<KindName, KindExplainer<Puzzle>> = {
  queens: queensExplainer,
  kenken: kenkenExplainer,
  sudoku: sudokuExplainer,
  pipes: pipesExplainer,
}

export const explainerOf = ({ kind }: Puzzle): KindExplainer<Puzzle> => EXPLAINERS[kind]
