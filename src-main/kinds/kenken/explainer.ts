import { kenkenBoard } from '@shared/kinds/kenken/rules'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { digitExplainer, keptCages, keptGivens } from '../digits/explaining'
import type { KindExplainer } from '../explainer'

export const kenkenExplainer: KindExplainer<KenKen> = {
  ...digitExplainer(kenkenBoard),
  cutTo: ({ answer, ...puzzle }, parts) => ({
    ...puzzle,
    cages: keptCages(puzzle.cages, parts),
    ...(puzzle.givens && { givens: keptGivens(puzzle.givens, parts) }),
  }),
}
