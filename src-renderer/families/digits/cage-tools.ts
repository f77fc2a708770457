import { piecesOf, square } from '@shared/base/grid'
import { ascending } from '@shared/base/lists'
import { cageAt, type Cage, type Operator } from '@shared/constraints/cage/cage'
import type { Stroke, Tool } from '@shared/input/tool'

/** How the cage tools reach the cages of one kind of puzzle. */
export interface CageLayer<P, C extends Cage> {
  read(puzzle: P): C[]
  write(puzzle: P, cages: C[]): P
  blank(puzzle: P): C
  /** A pasted cage, which may come from another kind. */
  adopt(cage: Cage & { op?: Operator }): C
}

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

  const cage: Tool<P> = {
    id: 'cage',
    label: 'Cage',
    key: 'C',
    hint: 'Drag to draw or grow a cage, then type its clue.',
    types: true,
    repeats: 'cages',
    start: (_, { cell, secondary }) => (secondary ? uncage : growing(cell)),
  }

  const newCage: Tool<P> = {
    id: 'new-cage',
    label: 'New cage',
    key: 'N',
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

/** A tool that only moves the cursor, so that digits can be typed. */
export const digitTool = <P>(id: string, label: string, key: string, hint: string): Tool<P> => ({
  id,
  label,
  key,
  hint,
  types: true,
  start: () => (puzzle) => puzzle,
})
