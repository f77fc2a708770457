import { Crown, X } from '@lucide/svelte'
import { ascending } from '@shared/base/lists'
import { withDesign, type Designed } from '@shared/board/design'
import type { EditorTool, GivenLayer } from '../editor'

/** Given and blocked cells, for any kind that lists them. */

interface Marked extends Designed {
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
    return (['givens', 'blocked'] as const).reduce((marked, key) => {
      const others = (puzzle[key] ?? []).filter((other) => other !== cell)
      return withDesign(marked, key, ascending(key === mark ? [...others, cell] : others))
    }, puzzle)
  }

  const givenLayer: GivenLayer<P> = {
    type: 'queens',
    read: (puzzle) => puzzle.regions.map((_, cell) => MARKS.indexOf(markAt(puzzle, cell))),
    write: (puzzle, marks) =>
      marks.reduce((marked, mark, cell) => withMark(marked, cell, MARKS[mark] ?? null), puzzle),
  }

  const given: EditorTool<P> = {
    id: 'given',
    label: `Given ${piece}`,
    key: 'Q',
    icon: Crown,
    hint: `Click to give a ${piece}, or to take it back.`,
    start(pressed, { cell, secondary }) {
      const mark = secondary || markAt(pressed, cell) === 'givens' ? null : 'givens'
      return (puzzle) => withMark(puzzle, cell, mark)
    },
  }

  const block: EditorTool<P> = {
    id: 'block',
    label: 'Block cells',
    key: 'X',
    icon: X,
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
