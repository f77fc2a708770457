import { cellsOf, square } from '@shared/base/grid'
import { ascending } from '@shared/base/lists'
import type { Tool } from '@shared/input/tool'
import type { Queens } from '@shared/kinds/queens/schema'
import type { GivenLayer } from '@renderer/families/editor'
import { regionTools, type RegionLayer } from '@renderer/families/regions/region-tools'

export const regionLayer: RegionLayer<Queens> = {
  grid: ({ size }) => square(size),
  read: (puzzle) => puzzle.regions,
  write: (puzzle, regions) => ({ ...puzzle, regions }),
}

const { paint, ...painting } = regionTools(regionLayer)

export const { brush, fill, picker } = painting

type Mark = 'givens' | 'blocked'

const markAt = (puzzle: Queens, cell: number): Mark | null =>
  (['givens', 'blocked'] as const).find((mark) => puzzle[mark]?.includes(cell)) ?? null

function withMark(puzzle: Queens, cell: number, mark: Mark | null): Queens {
  if (markAt(puzzle, cell) === mark) return puzzle
  const next = { ...puzzle }
  for (const key of ['givens', 'blocked'] as const) {
    const cells = (puzzle[key] ?? []).filter((other) => other !== cell)
    if (key === mark) cells.push(cell)
    if (cells.length > 0) next[key] = ascending(cells)
    else delete next[key]
  }
  return next
}

const MARKS = [null, 'givens', 'blocked'] as const

export const givenLayer: GivenLayer<Queens> = {
  type: 'queens',
  read: (puzzle) => cellsOf(square(puzzle.size)).map((cell) => MARKS.indexOf(markAt(puzzle, cell))),
  write: (puzzle, marks) =>
    marks.reduce((marked, mark, cell) => withMark(marked, cell, MARKS[mark] ?? null), puzzle),
}

export const erase = (puzzle: Queens, cell: number): Queens =>
  paint(withMark(puzzle, cell, null), [cell], null)

export const eraser: Tool<Queens> = {
  id: 'eraser',
  label: 'Eraser',
  key: 'E',
  hint: 'Drag to clear paint, givens and blocks.',
  repeats: 'cells',
  start: () => erase,
}

export const given: Tool<Queens> = {
  id: 'given',
  label: 'Given queen',
  key: 'Q',
  hint: 'Click to give a queen, or to take it back.',
  start(pressed, { cell, secondary }) {
    const mark = secondary || markAt(pressed, cell) === 'givens' ? null : 'givens'
    return (puzzle) => withMark(puzzle, cell, mark)
  },
}

export const block: Tool<Queens> = {
  id: 'block',
  label: 'Block cells',
  key: 'X',
  hint: 'Drag over cells that may not hold a queen.',
  repeats: 'cells',
  start(pressed, press) {
    const clears = press.secondary || markAt(pressed, press.cell) === 'blocked'
    return (puzzle, cell) => {
      if (!clears) return withMark(puzzle, cell, 'blocked')
      return markAt(puzzle, cell) === 'blocked' ? withMark(puzzle, cell, null) : puzzle
    }
  },
}
