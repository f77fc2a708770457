import type { ToolState } from './tool'

export const isErasing = (key: string): boolean => key === 'Delete' || key === 'Backspace'

/** What has been typed so far into this cell. */
export const typedAt = (toolState: ToolState, cell: number): string =>
  toolState.typed?.cell === cell ? toolState.typed.text : ''

/** The digit that a key enters, or 0 to clear. On boards past 9, "1" and then "2" make 12. */
export function typedDigit(
  toolState: ToolState,
  cell: number,
  key: string,
  size: number,
): number | null {
  if (isErasing(key)) {
    toolState.typed = null
    return 0
  }
  if (!/^\d+$/.test(key)) return null
  const joined = Number(typedAt(toolState, cell) + key)
  const digit = joined <= size ? joined : Number(key)
  toolState.typed = digit > 0 && digit * 10 <= size ? { cell, text: String(digit) } : null
  return digit <= size ? digit : null
}
