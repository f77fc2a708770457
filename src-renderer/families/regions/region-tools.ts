import { Brush, PaintBucket, Pipette } from '@lucide/svelte'
import { flood } from '@shared/base/grid'
import { withKeptAmong, type Designed } from '@shared/board/design'
import type { EditorTool, RegionLayer } from '@renderer/families/editor'

export function regionTools<P extends Designed>(layer: RegionLayer<P>) {
  function paint(puzzle: P, cells: number[], region: number | null): P {
    const regions = [...layer.read(puzzle)]
    if (cells.every((cell) => regions[cell] === region)) return puzzle
    for (const cell of cells) regions[cell] = region
    return withKeptAmong(layer.write(puzzle, regions), regions)
  }

  const brush: EditorTool<P> = {
    id: 'brush',
    label: 'Brush',
    key: 'B',
    icon: Brush,
    repeats: 'regions',
    hint: 'Drag to paint. The right button erases.',
    start:
      (_, { secondary }, { region }) =>
      (puzzle, cell) =>
        paint(puzzle, [cell], secondary ? null : region),
  }

  const fill: EditorTool<P> = {
    id: 'fill',
    label: 'Fill',
    key: 'F',
    icon: PaintBucket,
    repeats: 'regions',
    hint: 'Click a patch to repaint all of it.',
    start(pressed, press, { region }) {
      const regions = layer.read(pressed)
      const isAlike = (cell: number) => regions[cell] === regions[press.cell]
      const patch = flood(layer.grid(pressed), press.cell, isAlike)
      return (puzzle) => paint(puzzle, patch, press.secondary ? null : region)
    },
  }

  const picker: EditorTool<P> = {
    id: 'picker',
    label: 'Pick region',
    key: 'I',
    icon: Pipette,
    hint: 'Click a region to paint with it.',
    start: (_, __, toolState) => (puzzle, cell) => {
      toolState.region = layer.read(puzzle)[cell] ?? toolState.region
      return puzzle
    },
  }

  return { brush, fill, picker, paint }
}
