import { Stamp } from '@lucide/svelte'
import type { Puzzle } from '@shared/kinds'
import { CHARACTERS, type LetterHeight } from '@shared/stamps/letters'
import { naturalColourOf, SHAPE_NAMES, stampOf } from '@shared/stamps/shapes'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import { cellsStamped, inColour, stamped } from './stamping'

const NAMES = [...SHAPE_NAMES, ...CHARACTERS]

export const stampChoice = $state({ name: NAMES[0], size: 5 as LetterHeight, isKept: true })

export const stampTool: EditorTool<Puzzle> = {
  id: 'stamp',
  label: 'Stamp',
  isNamed: true,
  key: 'T',
  icon: Stamp,
  hint: 'Press, and drag the stamp into place. [ and ] choose another.',

  start(pressed, { secondary }, toolState) {
    const { region } = toolState
    const layer = editorOf(pressed).regionLayer?.(pressed)
    if (!layer || secondary) return (puzzle) => puzzle
    const { name, size, isKept } = stampChoice
    const stamp = stampOf(name, size)
    // Each step starts again from the board as it was pressed, so the stamp leaves no trail.
    return (_, cell) => {
      const cells = cellsStamped(layer.grid(pressed), stamp, cell)
      const result = stamped(pressed, layer, cells, region, isKept)
      // The brush and the colours then act on the stamp.
      toolState.region = layer.read(result)[cells[0]] ?? region
      return inColour(result, toolState.region, naturalColourOf(name))
    }
  },

  type(puzzle, key) {
    const step = { ']': 1, '[': -1 }[key]
    if (!step) return null
    stampChoice.name = NAMES[(NAMES.indexOf(stampChoice.name) + step + NAMES.length) % NAMES.length]
    return puzzle
  },
}
