import { ascending } from '@shared/base/lists'
import type { Tool } from '@shared/input/tool'
import type { GivenLayer } from '../editor'

/** Given and blocked cells, for any kind that lists them. */

interface Marked {
  regions: unknown[]
  givens?: number[]
  blocked?: number[]
}

const MARKS = [null, 'givens', 'blocked'] as const

type Mark = (typeof MARKS)[number]

const markAt = (puzzle: Marked, cell: number): Mark =>
  MARKS.find((mark) => mark && puzzle[mark]?.includes(cell)) ?? null

/** `isOnBoard` is false for a cell that takes no mark. */
export function markTools<P extends Marked>(
  piece: string,
  isOnBoard: (puzzle: P, cell: number) => boolean = () => true,
) {
  function withMark(puzzle: P, cell: number, mark: Mark): P {
    if (markAt(puzzle, cell) === mark || !isOnBoard(puzzle, cell)) return puzzle
    const next = { ...puzzle }
    for (const key of ['givens', 'blocked'] as const) {
      const cells = (puzzle[key] ?? []).filter((other) => other !== cell)
      if (key === mark) cells.push(cell)
      if (cells.length > 0) next[key] = ascending(cells)
      else delete next[key]
    }
    return next
  }

  const givenLayer: GivenLayer<P> = {
    type: 'queens',
    read: (puzzle) => puzzle.regions.map((_, cell) => MARKS.indexOf(markAt(puzzle, cell))),
    write: (puzzle, marks) =>
      marks.reduce((marked, mark, cell) => withMark(marked, cell, MARKS[mark] ?? null), puzzle),
  }

  const given: Tool<P> = {
    id: 'given',
    label: `Given ${piece}`,
    key: 'Q',
    hint: `Click to give a ${piece}, or to take it back.`,
    start(pressed, { cell, secondary }) {
      const mark = secondary || markAt(pressed, cell) === 'givens' ? null : 'givens'
      return (puzzle) => withMark(puzzle, cell, mark)
    },
  }

  const block: Tool<P> = {
    id: 'block',
    label: 'Block cells',
    key: 'X',
    hint: `Drag over cells that may not hold a ${piece}.`,
    repeats: 'cells',
    start(pressed, press) {
      const clears = press.secondary || markAt(pressed, press.cell) === 'blocked'
      return (puzzle, cell) => {
        if (!clears) return withMark(puzzle, cell, 'blocked')
        return markAt(puzzle, cell) === 'blocked' ? withMark(puzzle, cell, null) : puzzle
      }
    },
  }

  return { withMark, givenLayer, given, block }
}
