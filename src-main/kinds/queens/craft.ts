import type { Queens } from '@shared/kinds/queens/schema'
import type { KindCraft } from '../craft'
import { QueensReasoner } from './reasoner'

export const queensCraft = {
  reason: (puzzle: Queens) => new QueensReasoner(puzzle),
} as unknown as KindCraft<Queens>
