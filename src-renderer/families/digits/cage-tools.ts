import { Scissors, SquareDashed } from '@lucide/svelte'
import { piecesOf, square } from '@shared/base/grid'
import { ascending } from '@shared/base/lists'
import { cageAt, type Cage } from '@shared/constraints/cage/cage'
import type { Stroke } from '@shared/input/tool'
import type { CageLayer, EditorTool } from '@renderer/families/editor'

export function cageTools<P extends { size: number }, C extends Cage>(layer: CageLayer<P, C>) {
  /** A cage that falls apart becomes several, and the first keeps the clue. */
  function without(puzzle: P, cell: number): C[] {
    return layer.read(puzzle).flatMap((cage) => {
      if (!cage.cells.includes(cell)) return cage
      const pieces = piecesOf(
        square(puzzle.size),
        cage.cells.filter((other) => other !== cell),
      )
      return pieces.map((piece, i) => ({
        ...cage,
        cells: ascending(piece),
        target: i ? null : cage.target,
      }))
    })
  }

  const write = (puzzle: P, cages: C[]) =>
    layer.write(
      puzzle,
      cages.toSorted((a, b) => a.cells[0] - b.cells[0]),
    )

  const uncage: Stroke<P> = (puzzle, cell) =>
    cageAt(layer.read(puzzle), cell) ? write(puzzle, without(puzzle, cell)) : puzzle

  /** Adds each cell to the cage that holds `anchor`, and makes one if there is none. */
  const growing =
    (anchor: number): Stroke<P> =>
    (puzzle, cell) => {
      const cage = cageAt(layer.read(puzzle), anchor) ?? layer.blank(puzzle)
      if (cage.cells.includes(cell)) return puzzle
      const others = without(puzzle, cell).filter((other) => other !== cage)
      return write(puzzle, [...others, { ...cage, cells: ascending([...cage.cells, cell]) }])
    }

  const cage: EditorTool<P> = {
    id: 'cage',
    label: 'Cage',
    key: 'C',
    icon: SquareDashed,
    hint: 'Drag to draw or grow a cage, then type its clue.',
    types: true,
    repeats: 'cages',
    start: (_, { cell, secondary }) => (secondary ? uncage : growing(cell)),
  }

  const newCage: EditorTool<P> = {
    id: 'new-cage',
    label: 'New cage',
    key: 'N',
    icon: Scissors,
    hint: 'Drag to cut a new cage out of others.',
    types: true,
    repeats: 'cages',
    start(_, press) {
      let isCut = false
      return (puzzle, cell) => {
        const cut = isCut ? puzzle : uncage(puzzle, cell)
        isCut = true
        return growing(press.cell)(cut, cell)
      }
    },
  }

  function withCage(puzzle: P, cell: number, change: (cage: C) => C): P {
    const caged = growing(cell)(puzzle, cell)
    return layer.write(
      caged,
      layer.read(caged).map((each) => (each.cells.includes(cell) ? change(each) : each)),
    )
  }

  return { cage, newCage, uncage, withCage }
}
