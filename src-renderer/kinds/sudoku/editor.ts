import { Brush, Eraser, Hash, PaintBucket, Pipette, Scissors, SquareDashed } from '@lucide/svelte'
import { sudokuRules } from '@shared/kinds/sudoku/rules'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import { chooseRegionByKey } from '../../tools/region-choices'
import { digitAmbiguity } from '../digits/ambiguity'
import { digitTool } from '../digits/cage-tools'
import type { KindEditor } from '../editor'
import {
  brush,
  cage,
  fill,
  layerOf,
  newCage,
  picker,
  typeGiven,
  typeSum,
  uncage,
  withGiven,
} from './edits'
import SudokuPalette from './SudokuPalette.svelte'

export const sudokuEditor: KindEditor<Sudoku> = {
  tools: [
    { ...digitTool('digits', 'Givens', 'D', 'Choose a cell and type its digit.'), icon: Hash },
    { ...brush, label: 'Jigsaw brush', icon: Brush },
    { ...fill, icon: PaintBucket },
    { ...picker, icon: Pipette },
    { ...cage, label: 'Killer cage', icon: SquareDashed },
    { ...newCage, icon: Scissors },
    {
      id: 'eraser',
      label: 'Eraser',
      key: 'E',
      hint: 'Drag to clear givens and cages.',
      icon: Eraser,
      start: () => (puzzle, cell) => uncage(withGiven(puzzle, cell, 0), cell),
    },
  ],

  type(puzzle, key, cell, kit, toolId) {
    const layer = layerOf(toolId)
    if (layer === 'regions') return chooseRegionByKey(regionsOf(puzzle), key, kit) ? puzzle : null
    return (layer === 'cages' ? typeSum : typeGiven)(puzzle, key, cell, kit)
  },

  keys: [
    ['1 … 16', 'Enter a given or a cage’s sum'],
    ['[ ]', 'Previous or next region'],
    ['Delete', 'Clear the given or the sum'],
  ],
  clashes: (puzzle) => sudokuRules.clashes(puzzle, puzzle.givens),
  ambiguity: digitAmbiguity,
  hasGivenClues: true,
  Palette: SudokuPalette,
}
