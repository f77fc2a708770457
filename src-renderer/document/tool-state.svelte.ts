import type { ToolState } from '@shared/input/tool'

export const toolState: ToolState & { isDragging: boolean } = $state({
  region: 0,
  typed: null,
  isDragging: false,
})
