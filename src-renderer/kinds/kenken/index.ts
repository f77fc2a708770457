import { kenkenBoard, kenkenRules } from '@shared/kinds/kenken'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { digitAmbiguity } from '@renderer/families/digits/ambiguity'
import { eraserTool, typingTool, type KindEditor } from '@renderer/families/editor'
import {
  cage,
  cageLayer,
  givenLayer,
  newCage,
  typeClue,
  typeDigit,
  uncage,
  withGiven,
} from './edits'
import KenKenPalette from './KenKenPalette.svelte'
import OperatorsSwitch from './OperatorsSwitch.svelte'

const digits = typingTool<KenKen>(
  'digits',
  'Digits',
  'D',
  'Type a given, or in answer-first mode the answer’s digit.',
)

const eraser = eraserTool<KenKen>(
  'Drag to take cells out of their cages.',
  () => (puzzle, cell) => uncage(withGiven(puzzle, cell, 0), cell),
)

const editor: KindEditor<KenKen> = {
  tools: [cage, newCage, digits, eraser],
  type: (puzzle, key, cell, toolState, toolId) =>
    (toolId === digits.id ? typeDigit : typeClue)(puzzle, key, cell, toolState),
  givenLayer,
  cageLayer,
  keys: [
    ['12x', 'Type a clue, with + − x or /'],
    ['Delete', 'Clear the clue'],
  ],
  workings: ({ answer }) => answer && { values: answer },
  clashes: (puzzle) => kenkenRules.clashes(puzzle, kenkenBoard(puzzle).givens),
  ambiguity: digitAmbiguity,
  Palette: KenKenPalette,
  AdviceOptions: OperatorsSwitch,
}

export default editor
