import { isErasing } from '@shared/input/typing'
import { GAP, type Pipes } from '@shared/kinds/pipes/schema'
import type { KindEditor } from '@renderer/families/editor'
import { pipesAmbiguity } from './ambiguity'
import PipesPalette from './PipesPalette.svelte'
import { bend, drain, gap, route, source, straight, turn, withTile } from './tools'

const editor: KindEditor<Pipes> = {
  tools: [route, straight, bend, gap, turn, source, drain],
  type: (puzzle, key, cell) => (isErasing(key) ? withTile(puzzle, cell, GAP) : null),
  keys: [['Delete', 'Take the tile away']],
  ambiguity: pipesAmbiguity,
  hasRoom: ({ tiles }) => tiles.includes(GAP),
  Palette: PipesPalette,
}

export default editor
