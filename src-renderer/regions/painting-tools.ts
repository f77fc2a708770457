import { BrickWall, Scissors } from '@lucide/svelte'
import { neighbourTable } from '@shared/base/grid'
import { regionCells } from '@shared/board/regions'
import type { Stroke, ToolState } from '@shared/input/tool'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import type { EditorTool, RegionLayer } from '@renderer/families/editor'
import { regionTools } from '@renderer/families/regions/region-tools'
import { edgeAt } from '@renderer/ui/board/edges'
import { cutOff, freshRegion } from './walls'

/** With `hasSwatches`, regions are few and counted. Otherwise choosing a colour for each would be slow. */
export function paintingTools(largest: number, hasSwatches: boolean) {
  const layer: RegionLayer<RegionPuzzle> = {
    grid: (puzzle) => puzzle,
    read: ({ regions }) => regions,
    write(puzzle, painted) {
      // A region that is full takes no more, and the cell keeps what it had.
      const regions = [...painted]
      for (const hole of puzzle.holes ?? []) regions[hole] = null
      for (
        let over;
        (over = [...regionCells(regions)].find(([, { length }]) => length > largest));
      ) {
        const [region, cells] = over
        const added = cells.filter((cell) => puzzle.regions[cell] !== region)
        for (const cell of added.slice(largest - cells.length)) regions[cell] = puzzle.regions[cell]
      }
      return { ...puzzle, regions }
    },
  }
  const { paint, brush, fill, picker } = regionTools(layer)
  if (hasSwatches) return { layer, tools: [brush, fill, picker] }

  const erase: Stroke<RegionPuzzle> = (puzzle, cell) => paint(puzzle, [cell], null)

  function painting(region: number, toolState: ToolState): Stroke<RegionPuzzle> {
    toolState.region = region
    return (puzzle, cell) => paint(puzzle, [cell], region)
  }

  /** Draws the wall between two cells, or removes it. */
  function toggled(puzzle: RegionPuzzle, edge: [number, number]): RegionPuzzle {
    const { regions } = puzzle
    const [own, other] = edge.map((cell) => regions[cell])
    if (own !== other && (own === null || other === null)) return paint(puzzle, edge, own ?? other)
    const cells =
      own === other ? cutOff(puzzle, regions, edge) : (regionCells(regions).get(other ?? -1) ?? [])
    const region = own === other ? freshRegion(regions) : own
    const area = cells.length + regions.filter((each) => each === region).length
    return area > largest ? puzzle : paint(puzzle, cells, region)
  }

  const limit = largest < Infinity ? ` (${largest} cells at most)` : ''
  const tools: EditorTool<RegionPuzzle>[] = [
    {
      ...brush,
      hint: `Drag to start a region, or from one to grow it${limit}.`,
      start: ({ regions }, { cell, secondary }, toolState) =>
        secondary ? erase : painting(regions[cell] ?? freshRegion(regions), toolState),
    },
    {
      id: 'new-region',
      label: 'New region',
      key: 'N',
      icon: Scissors,
      hint: 'Each drag starts a new region, even over another.',
      repeats: 'regions',
      start: ({ regions }, { secondary }, toolState) =>
        secondary ? erase : painting(freshRegion(regions), toolState),
    },
    {
      id: 'wall',
      label: 'Wall',
      key: 'W',
      icon: BrickWall,
      hint: 'Click a line to split a region along it, or a wall to join two.',
      repeats: 'regions',
      start(pressed, press) {
        const clicked = edgeAt(pressed, press)
        if (clicked) return () => toggled(pressed, clicked)
        // A drag, which the keys can make too, acts on the first line that it crosses.
        let crossed: [number, number] | undefined
        return (_, cell) => {
          if (neighbourTable(pressed)[press.cell].includes(cell)) crossed ??= [press.cell, cell]
          return crossed ? toggled(pressed, crossed) : pressed
        }
      },
    },
  ]
  return { layer, tools }
}
