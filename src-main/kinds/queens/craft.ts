import type { Queens } from '@shared/kinds/queens/schema'
import type { KindCraft } from '../craft'
import { queensGenerator } from './generator'
import { QueensReasoner } from './reasoner'

export const queensCraft: KindCraft<Queens> = {
  reason: (puzzle) => new QueensReasoner(puzzle),
  generator: queensGenerator,
}
