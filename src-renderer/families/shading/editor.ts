import type { RegionBoard } from '@shared/families/regions/genre'
import { isErasing } from '@shared/input/typing'
import type { KindEditor } from '../editor'
import { genreTools } from '../regions/genre-tools'
import GenrePalette from '../regions/GenrePalette.svelte'
import { shadingAmbiguity } from './ambiguity'

/** For a kind in which the setter paints regions and nothing else. */
export function shadingEditor<P extends RegionBoard>(): KindEditor<P> {
  const { layer, tools, eraser, erase } = genreTools<P>()
  return {
    tools: [...tools, eraser],
    type: (puzzle, key, cell) => (isErasing(key) ? erase(puzzle, cell) : null),
    regionLayer: () => layer,
    keys: [['Delete', 'Clear the cell']],
    ambiguity: shadingAmbiguity,
    Palette: GenrePalette,
  }
}
