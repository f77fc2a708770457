import { cellName, neighbourTable, touchTable } from '@shared/base/grid'
import { distinct, memoizeWeakly } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { regionCells, regionName } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import { TETROMINO, type Lits } from '@shared/kinds/lits'
import {
  countAs,
  IS_EMPTY,
  IS_OPEN,
  IS_SHADED,
  NO_REMOVALS,
  widened,
} from '@main/families/shading/rules'
import type { Removals } from '@main/solving/reasoning'
import type { StepRule } from '@main/solving/rule-reasoner'
import { tetrominoesByRegion, type Tetromino } from './tetrominoes'

/** Steps that list the shapes which a region can still hold, and settle what those agree on. */

const MOST_NAMED = 3
/** A neighbour with more shapes than this is too much to hold in mind. */
const MOST_COMPARED = 6

interface Region {
  name: string
  cells: Cells
  shapes: Tetromino[]
  /** Those that share a side with it. */
  beside: Region[]
}

const regionsOf = memoizeWeakly((puzzle: Lits): Region[] => {
  const shapes = tetrominoesByRegion(puzzle)
  const neighbours = neighbourTable(puzzle)
  const regions = new Map<number | null, Region>()
  for (const [region, cells] of regionCells(puzzle.regions))
    regions.set(region, {
      name: regionName(puzzle, region),
      cells,
      shapes: shapes.get(region) ?? [],
      beside: [],
    })
  for (const region of regions.values())
    for (const cell of region.cells)
      for (const next of neighbours[cell]) {
        const other = regions.get(puzzle.regions[next])
        if (other && other !== region && !region.beside.includes(other)) region.beside.push(other)
      }
  return [...regions.values()]
})

type Sieve = (region: Region, candidates: Int32Array) => Tetromino[]

function hasRoom({ cells }: Tetromino, candidates: Int32Array, shaded: number): boolean {
  for (let i = 0; i < cells.length; i++) {
    if (candidates[cells[i]] === IS_EMPTY) return false
    if (candidates[cells[i]] === IS_SHADED) shaded--
  }
  return shaded === 0
}

/** Those that cover its shaded cells, and no empty one. */
const withRoom: Sieve = ({ cells, shapes }, candidates) => {
  const shaded = countAs(candidates, cells, IS_SHADED)
  return shapes.filter((shape) => hasRoom(shape, candidates, shaded))
}

const areTwins = (a: Tetromino, b: Tetromino) =>
  a.letter === b.letter && a.surroundings.rim.some((cell) => b.cells.includes(cell))

function fillsSquare(
  { surroundings: { squares } }: Tetromino,
  candidates: Int32Array,
  also?: Cells,
): boolean {
  for (const rest of squares) {
    let i = 0
    while (i < rest.length && (candidates[rest[i]] === IS_SHADED || also?.includes(rest[i]))) i++
    if (i === rest.length) return true
  }
  return false
}

/** Of those, the ones that fill no 2×2 block and touch no finished twin. */
const fitting: Sieve = (region, candidates) => {
  let shapes = withRoom(region, candidates).filter((shape) => !fillsSquare(shape, candidates))
  for (const other of region.beside) {
    if (countAs(candidates, other.cells, IS_SHADED) !== TETROMINO) continue
    const finished = other.shapes.find((shape) => hasRoom(shape, candidates, TETROMINO))
    if (finished) shapes = shapes.filter((shape) => !areTwins(shape, finished))
  }
  return shapes
}

const withWayOut: Sieve = (region, candidates) =>
  fitting(region, candidates).filter(({ surroundings }) =>
    surroundings.rim.some((cell) => candidates[cell] !== IS_EMPTY && !region.cells.includes(cell)),
  )

const neighbourly: Sieve = (region, candidates) => {
  const choices = region.beside
    .map((other) => fitting(other, candidates))
    .filter(({ length }) => length <= MOST_COMPARED)
  return withWayOut(region, candidates).filter((shape) =>
    choices.every((others) =>
      others.some(
        (other) => !areTwins(shape, other) && !fillsSquare(shape, candidates, other.cells),
      ),
    ),
  )
}

const cellsIn = (regions: Region[]) => ([] as number[]).concat(...regions.map(({ cells }) => cells))

const nameOf = (puzzle: Lits, { letter, cells }: Tetromino) =>
  `the ${letter} at ${cells.map((cell) => cellName(puzzle, cell)).join(' ')}`

/** `test` says what a shape must do. To tell whether it does, a step looks `depth` regions away. */
const shapeRules =
  (sieve: Sieve, test: string, depth: number) =>
  (puzzle: Lits): StepRule[] => {
    const touching = touchTable(puzzle)
    const scopeOf = (region: Region): Cells => {
      let [near, inner] = [[region], [] as Region[]]
      for (let left = depth; left > 0; left--)
        [near, inner] = [distinct(near.concat(...near.map(({ beside }) => beside))), near]
      return widened(cellsIn(near), touching, cellsIn(inner))
    }
    return regionsOf(puzzle).map((region) => ({
      cells: scopeOf(region),
      reason: `${region.name} needs a shape that ${test}`,
      focus: () => region.cells,
      argument(candidates) {
        const shapes = sieve(region, candidates)
        if (shapes.length === 1)
          return `in ${region.name}, the only shape that ${test} is ${nameOf(puzzle, shapes[0])}`
        if (shapes.length > MOST_NAMED)
          return `in ${region.name}, every shape that ${test} agrees here`
        const names = shapes.map((shape) => nameOf(puzzle, shape))
        return `in ${region.name}, a shape that ${test} is ${listed(names, 'or')}, and these agree here`
      },
      removals(candidates, budget) {
        budget.spend(((1 + depth) ** 2 * region.shapes.length) / 12)
        const shapes = sieve(region, candidates)
        if (shapes.length === 0) return null
        let removed: Removals = NO_REMOVALS
        for (const cell of region.cells) {
          if (candidates[cell] !== IS_OPEN) continue
          const isCovered = shapes[0].cells.includes(cell)
          if (shapes.every(({ cells }) => cells.includes(cell) === isCovered))
            removed = [...removed, [cell, isCovered ? IS_EMPTY : IS_SHADED]]
        }
        return removed
      },
    }))
  }

/** A board's only region needs no way out. */
const amongSeveral = (rulesOf: (puzzle: Lits) => StepRule[]) => (puzzle: Lits) =>
  regionsOf(puzzle).length > 1 ? rulesOf(puzzle) : []

export const roomRules = shapeRules(withRoom, 'covers its shaded cells and no empty one', 0)

export const fitRules = shapeRules(fitting, 'fills no 2×2 block and touches no twin', 1)

export const wayOutRules = amongSeveral(
  shapeRules(withWayOut, 'fits and can join the other shading', 1),
)

export const neighbourRules = amongSeveral(
  shapeRules(neighbourly, 'leaves each neighbour a shape of its own', 2),
)
