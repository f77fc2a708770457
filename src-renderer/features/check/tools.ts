import { Lock } from '@lucide/svelte'
import { ascending } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import type { EditorTool } from '@renderer/families/editor'

function withLock(puzzle: Puzzle, cell: number, locks: boolean): Puzzle {
  const { locked = [], ...unlocked } = puzzle
  if (locked.includes(cell) === locks) return puzzle
  const cells = locks ? ascending([...locked, cell]) : locked.filter((other) => other !== cell)
  return cells.length > 0 ? { ...puzzle, locked: cells } : unlocked
}

const lock: EditorTool<Puzzle> = {
  id: 'lock',
  label: 'Lock',
  key: 'K',
  icon: Lock,
  hint: 'Drag over cells that no suggestion may change. Start on a lock to unlock.',
  start(pressed, press) {
    const locks = !press.secondary && !pressed.locked?.includes(press.cell)
    return (puzzle, cell) => withLock(puzzle, cell, locks)
  },
}

export const coauthorTools = (_puzzle: Puzzle): EditorTool<Puzzle>[] => [lock]
