import { isErasing } from '@shared/input/typing'
import { sudokuRules } from '@shared/kinds/sudoku'
import { isJigsaw } from '@shared/kinds/sudoku/board'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import { withGiven } from '@shared/puzzles/givens'
import { lineLayer, typeAtChosen, withCellCleared } from '@renderer/constraints/edits'
import { constraintChoices, erasing } from '@renderer/constraints/tools'
import { digitAmbiguity } from '@renderer/families/digits/ambiguity'
import { eraserTool, typingTool, type KindEditor } from '@renderer/families/editor'
import { chooseRegionByKey } from '@renderer/families/regions/region-choices'
import {
  brush,
  cage,
  cageLayer,
  fill,
  givenLayer,
  layerOf,
  newCage,
  picker,
  regionLayer,
  typeGiven,
  typeSum,
  uncage,
  variantRules,
} from './edits'
import SudokuPalette from './SudokuPalette.svelte'

const eraser = eraserTool<Sudoku>(
  'Drag to clear givens, cages and constraints.',
  (pressed, press) =>
    erasing(pressed, press, (puzzle, cell) =>
      withCellCleared(uncage(withGiven(puzzle, cell, 0), cell), cell),
    ),
)

const editor: KindEditor<Sudoku> = {
  tools: [
    typingTool('digits', 'Givens', 'D', 'Choose a cell and type its digit.'),
    { ...brush, label: 'Jigsaw brush' },
    fill,
    picker,
    { ...cage, label: 'Killer cage' },
    newCage,
    variantRules,
    { ...eraser, takesMargin: true },
  ],

  type(puzzle, key, cell, toolState, toolId) {
    const layer = layerOf(toolId)
    if (layer === 'regions')
      return chooseRegionByKey(regionsOf(puzzle), key, toolState, puzzle.size) ? puzzle : null
    const atChosen = layer === 'constraints' && typeAtChosen(puzzle, key, cell, toolState)
    if (atChosen) return atChosen
    if (layer === 'constraints' && isErasing(key) && !puzzle.givens[cell])
      return withCellCleared(puzzle, cell)
    return (layer === 'cages' ? typeSum : typeGiven)(puzzle, key, cell, toolState)
  },

  regionLayer: (puzzle) => (isJigsaw(puzzle) ? regionLayer : undefined),
  givenLayer,
  cageLayer,
  lineLayer: lineLayer(),
  choices: constraintChoices,
  keys: [
    ['1 … 16', 'Enter a given, a cage’s sum or a clue'],
    ['[ ]', 'Previous or next region'],
    ['Space', 'Choose a constraint in the cell, or put a quadruple on its corner'],
    ['Shift+Arrows', 'Draw a line, cross an edge, or aim a clue from the margin'],
    ['Shift+Home …', 'With End and the page keys, draw a line through a corner'],
    ['Delete', 'Clear the given, the sum or the constraint'],
  ],
  clashes: (puzzle) => sudokuRules.clashes(puzzle, puzzle.givens),
  ambiguity: digitAmbiguity,
  hasRoom: (_, verdict) => verdict === 'multiple' || verdict === 'unknown',
  hasGivenClues: true,
  Palette: SudokuPalette,
}

export default editor
