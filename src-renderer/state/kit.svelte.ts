import type { Kit } from '../tools/tool'

export const kit: Kit & { isDragging: boolean } = $state({
  region: 0,
  typed: null,
  isDragging: false,
})
