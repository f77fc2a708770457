import type { Puzzle } from '@shared/kinds'
import type { BoardInput } from '../board/board-controls.svelte'
import { editorOf, toolsOf } from '../kinds'
import { doc } from './document.svelte'
import { kit } from './kit.svelte'
import { view } from './view.svelte'

export function activeTool(puzzle: Puzzle) {
  const tools = toolsOf(puzzle)
  return tools.find(({ id }) => id === view.toolIds[puzzle.kind]) ?? tools[0]
}

export function pickToolByKey(key: string): boolean {
  const { puzzle } = doc
  const tool = puzzle && toolsOf(puzzle).find((each) => each.key === key.toUpperCase())
  if (tool) view.toolIds[puzzle.kind] = tool.id
  return tool !== undefined
}

/** The keys of one clue or one number make one undo step. */
let typing = Symbol()

/** Sends the board's presses and keys to the selected puzzle's editor. */
export const editingInput = (puzzle: Puzzle): BoardInput => ({
  begin(press) {
    kit.typed = null
    const stroke = activeTool(puzzle).start(puzzle, press, kit)
    const id = doc.entry?.id
    const gesture = Symbol()
    return {
      enter(cells) {
        const { entry } = doc
        if (!entry || entry.id !== id) return
        doc.edit(
          cells.reduce((edited, cell) => stroke(edited, cell), entry.puzzle),
          gesture,
        )
      },
      abandon: () => doc.abandon(gesture),
    }
  },

  type(key, cell) {
    if (kit.typed?.cell !== cell) {
      kit.typed = null
      typing = Symbol()
    }
    const typed = editorOf(puzzle).type(puzzle, key, cell, kit, activeTool(puzzle).id)
    if (typed) doc.edit(typed, typing)
    else if (key !== 'Shift') kit.typed = null
    return typed !== null
  },
})
