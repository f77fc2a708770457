import type { Values } from '@shared/board/values'
import type { Clue, Slot } from '@shared/regions/clues'
import type { RuledBoard } from '@shared/regions/ruled-board'
import { hasOneCluePerRegion, reads, typedRules } from '@shared/regions/typed-rules'

/** What a slot would say of an answer. Null if nothing that is true can be written there. */
export function clueFor(board: RuledBoard, values: Values, { key, at }: Slot): number | null {
  const { outline, set } = board
  if (key === 'givens') return outline.has(at) && board.ranges()[at] > 1 ? values[at] : null
  if (key !== 'clues') {
    const cells = (key === 'rowClues' ? outline.rows : outline.columns)[at]
    const reader = typedRules(set).find(({ type }) => type.lineClue)
    return cells.length > 0 ? (reader?.type.lineClue?.(values, cells) ?? null) : null
  }
  if (board.regionAt[at] < 0 || !reads(set, 'clues')) return null
  let clue: number | undefined
  for (const { rule, type } of typedRules(set)) {
    const said = type.clueAt?.(rule, board, values, at)
    if (said === null || (said !== undefined && said !== (clue ?? said))) return null
    clue ??= said
  }
  return clue ?? values[at]
}

/** Every clue but givens that could still be written. A region's goes in its first free cell. */
export function openClues(board: RuledBoard, values: Values, locked: ReadonlySet<number>): Clue[] {
  const { puzzle, outline, set } = board
  const slots: Slot[] = []
  if (reads(set, 'clues')) {
    const cells = hasOneCluePerRegion(set)
      ? board.regions.flatMap((own, region) =>
          board.cluesIn(region).length > 0 ? [] : (own.find((cell) => !locked.has(cell)) ?? []),
        )
      : outline.cells.filter((cell) => !locked.has(cell))
    for (const at of cells) slots.push({ key: 'clues', at })
  }
  if (reads(set, 'line clues')) {
    outline.rows.forEach((_, at) => slots.push({ key: 'rowClues', at }))
    outline.columns.forEach((_, at) => slots.push({ key: 'columnClues', at }))
  }
  const clues: Clue[] = []
  for (const slot of slots) {
    const isBlank = slot.key === 'givens' || (puzzle[slot.key]?.[slot.at] ?? null) === null
    const value = isBlank ? clueFor(board, values, slot) : null
    if (value !== null) clues.push({ key: slot.key, at: slot.at, value })
  }
  return clues
}
