import { kenkenBoard } from '@shared/kinds/kenken'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { digitExplainer, keptCages, keptGivens } from '@main/families/digits/explainer'
import type { Explainer } from '@main/interfaces/explainer'
import { kenkenEncoding } from './encoding'

export const kenkenExplainer: Explainer<KenKen> = {
  ...digitExplainer(kenkenBoard, kenkenEncoding),
  cutTo: ({ answer, ...puzzle }, parts) => ({
    ...puzzle,
    cages: keptCages(puzzle.cages, parts),
    ...(puzzle.givens && { givens: keptGivens(puzzle.givens, parts) }),
  }),
}
