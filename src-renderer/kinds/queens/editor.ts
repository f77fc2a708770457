import { Brush, Crown, Eraser, PaintBucket, Pipette, X } from '@lucide/svelte'
import type { Queens } from '@shared/kinds/queens/schema'
import { regionChoices, steppedRegion } from '../../tools/region-choices'
import type { KindEditor } from '../editor'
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
    if (key === 'Delete' || key === 'Backspace') return erase(puzzle, cell)
    const choices = regionChoices(puzzle.regions, puzzle.size, kit.region)
    const region = choices['1234567890'.indexOf(key)] ?? steppedRegion(choices, kit.region, key)
    if (region === undefined) return null
    kit.region = region
    return puzzle
  },

  keys: [
    ['1 … 0', 'Choose one of the first ten regions'],
    ['[ ]', 'Previous or next region'],
    ['Delete', 'Clear the cell'],
  ],

  Palette: QueensPalette,
}
