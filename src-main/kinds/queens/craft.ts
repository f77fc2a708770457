import type { Queens } from '@shared/kinds/queens/schema'
import type { KindCraft } from '../craft'

export const queensCraft = {} as KindCraft<Queens>
