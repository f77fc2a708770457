import type { KenKen } from '@shared/kinds/kenken/schema'
import type { KindCraft } from '../craft'
import { kenkenGenerator } from './generator'
import { kenkenReasoner } from './reasoner'

export const kenkenCraft: KindCraft<KenKen> = {
  reason: kenkenReasoner,
  generator: kenkenGenerator,
}
