import type { Puzzle } from '@shared/kinds'
import { doc } from '@renderer/document/document.svelte'
import { toolState } from '@renderer/document/tool-state.svelte'
import { view } from '@renderer/document/view.svelte'
import { editorOf, hasEditor } from '@renderer/kinds'
import type { BoardInput } from '@renderer/ui/board/board-controls.svelte'
import { toolsOf } from './tools'

export function activeTool(puzzle: Puzzle) {
  const tools = toolsOf(puzzle)
  return tools.find(({ id }) => id === view.toolIds[puzzle.kind]) ?? tools[0]
}

export function pickToolByKey(key: string): boolean {
  const { puzzle } = doc
  if (!hasEditor(puzzle)) return false
  const tool = toolsOf(puzzle).find((each) => each.key === key.toUpperCase())
  if (tool) view.toolIds[puzzle.kind] = tool.id
  return tool !== undefined
}

/** The keys of one clue or one number make one undo step. */
let typing = Symbol()

/** Sends the board's presses and keys to the selected puzzle's editor. */
export const editingInput = (puzzle: Puzzle): BoardInput => ({
  get crossesCorners() {
    return activeTool(puzzle).crossesCorners
  },

  begin(press) {
    toolState.typed = null
    const stroke = activeTool(puzzle).start(puzzle, press, toolState)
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
    if (toolState.typed?.cell !== cell) {
      toolState.typed = null
      typing = Symbol()
    }
    const tool = activeTool(puzzle)
    const typed =
      tool.type?.(puzzle, key, cell) ?? editorOf(puzzle).type(puzzle, key, cell, toolState, tool.id)
    if (typed) doc.edit(typed, typing)
    else if (key !== 'Shift') toolState.typed = null
    return typed !== null
  },
})
