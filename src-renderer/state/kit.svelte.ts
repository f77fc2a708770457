import type { Kit } from '../tools/tool'

export const kit: Kit = $state({ region: 0, typed: null })
