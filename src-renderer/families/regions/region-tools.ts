import { flood, type Grid } from '@shared/base/grid'
import { withKeptAmong, type Designed } from '@shared/board/design'
import type { Tool } from '@shared/input/tool'

/** How the region tools reach the regions of one kind of puzzle. */
export interface RegionLayer<P> {
  grid(puzzle: P): Grid
  read(puzzle: P): (number | null)[]
  write(puzzle: P, regions: (number | null)[]): P
}

export function regionTools<P extends Designed>(layer: RegionLayer<P>) {
  function paint(puzzle: P, cells: number[], region: number | null): P {
    const regions = [...layer.read(puzzle)]
    if (cells.every((cell) => regions[cell] === region)) return puzzle
    for (const cell of cells) regions[cell] = region
    return withKeptAmong(layer.write(puzzle, regions), regions)
  }

  const brush: Tool<P> = {
    id: 'brush',
    label: 'Brush',
    key: 'B',
    hint: 'Drag to paint. The right button erases.',
    start:
      (_, { secondary }, { region }) =>
      (puzzle, cell) =>
        paint(puzzle, [cell], secondary ? null : region),
  }

  const fill: Tool<P> = {
    id: 'fill',
    label: 'Fill',
    key: 'F',
    hint: 'Click a patch to repaint all of it.',
    start(pressed, press, { region }) {
      const regions = layer.read(pressed)
      const isAlike = (cell: number) => regions[cell] === regions[press.cell]
      const patch = flood(layer.grid(pressed), press.cell, isAlike)
      return (puzzle) => paint(puzzle, patch, press.secondary ? null : region)
    },
  }

  const picker: Tool<P> = {
    id: 'picker',
    label: 'Pick region',
    key: 'I',
    hint: 'Click a region to paint with it.',
    start: (_, __, toolState) => (puzzle, cell) => {
      toolState.region = layer.read(puzzle)[cell] ?? toolState.region
      return puzzle
    },
  }

  return { brush, fill, picker, paint }
}
