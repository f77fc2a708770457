import type { KenKen } from '@shared/kinds/kenken/schema'
import type { KindCraft } from '../craft'

export const kenkenCraft = {} as KindCraft<KenKen>
