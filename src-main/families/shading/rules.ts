import type { Grid } from '@shared/base/grid'
import { filled, memoize } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { SHADED, UNSHADED } from '@shared/families/shading/board'
import type { Removals } from '@main/solving/reasoning'
import type { Rung, StepRule } from '@main/solving/rule-reasoner'

/** What a cell's candidates can be. */
export const IS_SHADED = 1 << SHADED
export const IS_EMPTY = 1 << UNSHADED
export const IS_OPEN = IS_SHADED | IS_EMPTY

export const NO_REMOVALS: Removals = []

/** What makes each open cell among these `IS_SHADED`, or `IS_EMPTY`. */
export function settling(candidates: Int32Array, cells: Cells, as: number): Removals {
  let removed = NO_REMOVALS
  for (const cell of cells)
    if (candidates[cell] === IS_OPEN) removed = [...removed, [cell, IS_OPEN ^ as]]
  return removed
}

/** How many of the cells are just this. */
export function countAs(candidates: Int32Array, cells: Cells, as: number): number {
  let count = 0
  for (let i = 0; i < cells.length; i++) if (candidates[cells[i]] === as) count++
  return count
}

/** For what depends on a board's size alone. */
export function perGrid<T>(compute: (grid: Grid) => T): (grid: Grid) => T {
  const byWidth = memoize((width: number) =>
    memoize((height: number) => compute({ width, height })),
  )
  return ({ width, height }) => byWidth(width)(height)
}

type Rules<P> = (puzzle: P) => readonly StepRule[]

/** The top of a ladder: suppositions that follow the `plain` rules, and last the `harder` ones too. */
export function whatIfs<P>(plain: Rules<P>[], harder: Rules<P>[]): Rung<P>[] {
  const rules = (puzzle: P) => plain.flatMap((rulesOf) => rulesOf(puzzle))
  return [
    {
      technique: 'Look ahead',
      difficulty: 'hard',
      effort: 0.5,
      text: 'Try a cell one way, and follow what it forces for up to three moves until a rule breaks.',
      rounds: 4,
      rules,
    },
    {
      technique: 'What-if',
      difficulty: 'extreme',
      effort: 0.5,
      text: 'Try a cell one way, and follow what it forces as far as it takes to break a rule.',
      rounds: Infinity,
      rules,
    },
    {
      technique: 'Deep what-if',
      difficulty: 'insane',
      effort: 0.5,
      text: 'A what-if that uses the medium techniques too.',
      rounds: Infinity,
      rules: (puzzle) => [
        ...rules(puzzle),
        ...harder
          .flatMap((rulesOf) => rulesOf(puzzle))
          .map((rule) => ({ ...rule, isLastResort: true })),
      ],
    },
  ]
}

/** The cells, and after them those that a table puts beside any of `some`. */
export function widened(cells: Cells, table: readonly Cells[], some = cells): number[] {
  const isIn = filled(table.length, 0)
  const all = [...cells]
  for (const cell of cells) isIn[cell] = 1
  for (const cell of some) for (const next of table[cell]) if (isIn[next]++ === 0) all.push(next)
  return all
}
