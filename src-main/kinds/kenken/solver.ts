import { kenkenBoard } from '@shared/kinds/kenken/rules'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { digitSolver } from '../digits/solver'
import type { KindSolver } from '../kind'
import { kenkenAsp } from './asp'

export const kenkenSolver: KindSolver<KenKen> = {
  ...digitSolver(kenkenBoard),
  asp: kenkenAsp,
}
