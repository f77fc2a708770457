import { isErasing } from '@shared/input/typing'
import type { Queens } from '@shared/kinds/queens/schema'
import type { KindEditor } from '@renderer/families/editor'
import { chooseRegionByKey, REGION_KEYS } from '@renderer/families/regions/region-choices'
import { shadingAmbiguity } from '@renderer/families/shading/ambiguity'
import QueensPalette from './QueensPalette.svelte'
import { block, brush, erase, eraser, fill, given, givenLayer, picker, regionLayer } from './tools'

const editor: KindEditor<Queens> = {
  tools: [brush, fill, eraser, picker, given, block],

  type(puzzle, key, cell, toolState) {
    if (isErasing(key)) return erase(puzzle, cell)
    return chooseRegionByKey(puzzle.regions, key, toolState, puzzle.size) ? puzzle : null
  },

  regionLayer: () => regionLayer,
  givenLayer,
  keys: REGION_KEYS,
  ambiguity: shadingAmbiguity,
  Palette: QueensPalette,
}

export default editor
