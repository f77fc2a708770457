import type { Finding } from '@shared/board/values'
import { alikeColours } from '@shared/draw/alike-colours'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { unreadKeyFaults } from './house-rules'

/**
 * All that a setter is warned of. The co-author weighs only the kind's own `warnings`, because a
 * colour is easily changed and is no reason to refuse a repair.
 */
export function warningsOf(puzzle: Puzzle): Finding[] {
  const rules = rulesOf(puzzle)
  const paint = rules.paint?.(puzzle)
  const unread = unreadKeyFaults(puzzle).map((text) => ({ text, cells: [] }))
  return [...unread, ...rules.warnings(puzzle), ...(paint ? alikeColours(paint) : [])]
}
