import { orbitOf } from '@shared/board/symmetry'
import { isErasing } from '@shared/input/typing'
import type { Puzzle } from '@shared/kinds'
import { doc, type Entry } from '@renderer/document/document.svelte'
import { toolState } from '@renderer/document/tool-state.svelte'
import { view } from '@renderer/document/view.svelte'
import { editorOf, hasEditor } from '@renderer/kinds'
import type { BoardInput } from '@renderer/ui/board/board-controls.svelte'
import { imagesOn, symmetricStroke } from './symmetric-stroke'
import { toolsOf } from './tools'

export function activeTool(puzzle: Puzzle) {
  const tools = toolsOf(puzzle)
  return tools.find(({ id }) => id === view.toolIds[puzzle.kind]) ?? tools[0]
}

/** Entries are numbered as they are made, so one with a higher number is new. */
let newestId = 0

let last: Entry | undefined

/**
 * The tool stays in hand from one puzzle of a pack to the next, and when a change of rules makes a
 * puzzle another kind. A new puzzle starts afresh.
 */
export function settleTool(): void {
  const { entry } = doc
  if (!entry) return
  if (last?.id === entry.id && last.puzzle.kind !== entry.puzzle.kind)
    view.toolIds[entry.puzzle.kind] = view.toolIds[last.puzzle.kind]
  last = entry
  if (entry.id <= newestId) return
  keepTool()
  view.toolIds = {}
}

/** Counts no puzzle of the pack as new, so that the tool stays in hand. */
export function keepTool(): void {
  newestId = doc.entries.reduce((newest, { id }) => Math.max(newest, id), 0)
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

  get takesMargin() {
    return activeTool(puzzle).takesMargin
  },
  get border() {
    return activeTool(puzzle).border?.(toolState)
  },

  begin(press) {
    toolState.typed = null
    const tool = activeTool(puzzle)
    const stroke = symmetricStroke(editorOf(puzzle), tool, puzzle, press, toolState)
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
      abandon() {
        doc.abandon(gesture)
        tool.abandon?.()
      },
    }
  },

  nudge(side) {
    doc.edit(activeTool(puzzle).nudge?.(puzzle, side) ?? puzzle)
  },

  type(key, cell) {
    if (toolState.typed?.cell !== cell) {
      toolState.typed = null
      typing = Symbol()
    }
    const tool = activeTool(puzzle)
    const typeAt = (edited: Puzzle | null, at: number) =>
      edited &&
      (tool.type?.(edited, key, at) ?? editorOf(edited).type(edited, key, at, toolState, tool.id))
    // Clues and digits differ from those of their partners, but paint does not.
    const isRepeated = isErasing(key) && tool.repeats && !tool.types
    const typed = (isRepeated ? orbitOf(imagesOn(puzzle), cell) : [cell]).reduce(typeAt, puzzle)
    if (typed) doc.edit(typed, typing)
    else if (key !== 'Shift') toolState.typed = null
    return typed !== null
  },
})
