import { Eraser, Hash, Scissors, SquareDashed } from '@lucide/svelte'
import { kenkenBoard, kenkenRules } from '@shared/kinds/kenken'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { digitAmbiguity } from '@renderer/families/digits/ambiguity'
import { digitTool } from '@renderer/families/digits/cage-tools'
import type { KindEditor } from '@renderer/families/editor'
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

const digits = digitTool<KenKen>(
  'digits',
  'Digits',
  'D',
  'Type a given, or in answer-first mode the answer’s digit.',
)

const editor: KindEditor<KenKen> = {
  tools: [
    { ...cage, icon: SquareDashed },
    { ...newCage, icon: Scissors },
    { ...digits, icon: Hash },
    {
      id: 'eraser',
      label: 'Eraser',
      key: 'E',
      hint: 'Drag to take cells out of their cages.',
      icon: Eraser,
      repeats: 'cells',
      start: () => (puzzle, cell) => uncage(withGiven(puzzle, cell, 0), cell),
    },
  ],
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
