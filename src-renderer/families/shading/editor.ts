import { Brush, Eraser, PaintBucket, Pipette } from '@lucide/svelte'
import type { RegionBoard } from '@shared/families/shading/genre'
import { isErasing } from '@shared/input/typing'
import type { KindEditor } from '../editor'
import { chooseRegionByKey, REGION_KEYS } from '../regions/region-choices'
import { regionTools, type RegionLayer } from '../regions/region-tools'
import { shadingAmbiguity } from './ambiguity'
import ShadingPalette from './ShadingPalette.svelte'

/** For a kind in which the setter paints regions and nothing else. */
export function shadingEditor<P extends RegionBoard>(): KindEditor<P> {
  const layer: RegionLayer<P> = {
    grid: (puzzle) => puzzle,
    read: ({ regions }) => regions,
    write: (puzzle, regions) => ({ ...puzzle, regions }),
  }
  const { brush, fill, picker, paint } = regionTools(layer)
  const erase = (puzzle: P, cell: number) => paint(puzzle, [cell], null)
  return {
    tools: [
      { ...brush, icon: Brush, repeats: 'regions' },
      { ...fill, icon: PaintBucket, repeats: 'regions' },
      {
        id: 'eraser',
        label: 'Eraser',
        key: 'E',
        hint: 'Drag to clear paint.',
        icon: Eraser,
        repeats: 'cells',
        start: () => erase,
      },
      { ...picker, icon: Pipette },
    ],
    type(puzzle, key, cell, toolState) {
      if (isErasing(key)) return erase(puzzle, cell)
      return chooseRegionByKey(puzzle.regions, key, toolState) ? puzzle : null
    },
    regionLayer: () => layer,
    keys: REGION_KEYS,
    ambiguity: shadingAmbiguity,
    Palette: ShadingPalette,
  }
}
