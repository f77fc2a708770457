import { Brush, Crown, Eraser, PaintBucket, Pipette, X } from '@lucide/svelte'
import type { Queens } from '@shared/kinds/queens/schema'
import { chooseRegionByKey } from '../../tools/region-choices'
import { isErasing } from '../../tools/typing'
import type { KindEditor } from '../editor'
import { queensAmbiguity } from './ambiguity'
import QueensPalette from './QueensPalette.svelte'
import { block, brush, erase, eraser, fill, given, picker } from './tools'

export const queensEditor: KindEditor<Queens> = {
  tools: [
    { ...brush, icon: Brush },
    { ...fill, icon: PaintBucket },
    { ...eraser, icon: Eraser },
    { ...picker, icon: Pipette },
    { ...given, icon: Crown },
    { ...block, icon: X },
  ],

  type(puzzle, key, cell, kit) {
    if (isErasing(key)) return erase(puzzle, cell)
    return chooseRegionByKey(puzzle.regions, key, kit) ? puzzle : null
  },

  keys: [
    ['1 … 0', 'Choose one of the first ten regions'],
    ['[ ]', 'Previous or next region'],
    ['Delete', 'Clear the cell'],
  ],

  ambiguity: queensAmbiguity,
  Palette: QueensPalette,
}
