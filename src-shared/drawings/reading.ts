import * as v from 'valibot'
import { piecesOf, square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { decorationsOf } from '@shared/board/decorations'
import { withDesign } from '@shared/board/design'
import type { Cells, Values } from '@shared/board/values'
import { constraintRules, CONSTRAINTS, type Constraint } from '@shared/constraints'
import type { Shape } from '@shared/constraints/constraint'
import { constraintFingerprints, rulesFrom } from '@shared/constraints/lists'
import { rulesOf, type PuzzleOf } from '@shared/kinds'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import type { Look } from './looks'
import type { Motif } from './motif'

/** Taking some drawings for a rule. */

type Sudoku = PuzzleOf<'sudoku'>

/** A type of constraint, or one of the two rules that are not one type. */
export type Meaning = Constraint['type'] | 'killer' | 'diagonal'

export const meaningName = (meaning: Meaning): string =>
  meaning === 'killer'
    ? 'Killer cage'
    : meaning === 'diagonal'
      ? 'Diagonal'
      : constraintRules({ type: meaning }).label

const FORMS_OF: Partial<Record<Shape, Motif['form'][]>> = {
  line: ['line', 'bulb', 'arrow', 'between'],
  edge: ['dot', 'X', 'V', 'sign'],
  corner: ['corner'],
  cell: ['disc', 'square', 'shade'],
  area: ['shade', 'cage'],
  row: ['outside'],
  diagonal: ['pointed'],
}

/** All that a form could stand for. */
export function meaningsOf({ form }: Motif): Meaning[] {
  if (form === 'total' || form === 'diagonal') return [form === 'total' ? 'killer' : form]
  return CONSTRAINTS.filter(({ shape, own }) => !own && FORMS_OF[shape]?.includes(form)).map(
    ({ type }) => type,
  )
}

/** For a rule about a line's set of cells. A branch is walked out and back. */
function withBranches(lines: Cells[]): Cells[] {
  for (const branch of lines.flatMap((line) => [line, line.toReversed()])) {
    const [own, trunk] = [
      (line: Cells) => branch.every((cell) => line.includes(cell)),
      (line: Cells) => line.includes(branch[0]),
    ]
    const other = lines.find((line) => !own(line) && trunk(line))
    if (!other) continue
    const whole = other.toSpliced(
      other.indexOf(branch[0]),
      1,
      ...branch,
      ...branch.toReversed().slice(1),
    )
    return withBranches([...lines.filter((line) => line !== other && !own(line)), whole])
  }
  return lines
}

function constraintsFor(
  look: Look,
  type: Exclude<Meaning, 'killer'>,
  size: number,
  value?: number,
): object[] {
  if (type === 'diagonal')
    return look.map(({ cells }) => ({ type: cells[0] === 0 ? 'diagonal-down' : 'diagonal-up' }))
  const { shape, clue } = constraintRules({ type })
  const places = look.map(({ cells }) => cells)
  if (shape === 'cell') return [{ type, cells: distinct(places.flat()) }]
  if (type === 'renban' || type === 'nabner')
    return withBranches(places).map((cells) => ({ type, cells }))
  if (look[0].form === 'shade') {
    const cells = distinct(places.flat())
    return (cells.length <= size ? [cells] : piecesOf(square(size), cells)).map((cells) => ({
      type,
      cells,
    }))
  }
  return look.map(({ cells, text, pill = 1 }) => {
    const figures = type === 'arrow' ? pill > 1 && String(pill) : text || (value && String(value))
    const typed = type === 'quad' && size < 10 ? text?.replace(/\D/g, '') : figures
    return { type, cells, ...(typed ? clue?.typed(typed) : clue?.of && clue.typed('')) }
  })
}

/** The puzzle with a rule in place of some drawings. Undefined if any of the drawings cannot be that. `value` is for a rule that takes a number, and shows none. */
export function readAs(
  before: Sudoku,
  look: Look,
  meaning: Meaning,
  value?: number,
): Sudoku | undefined {
  const { size, constraints: old = [] } = before
  const cages =
    meaning === 'killer' ? look.map(({ cells, text }) => ({ cells, target: Number(text) })) : []
  const added = (
    meaning === 'killer' ? [] : constraintsFor(look, meaning, size, value)
  ) as Constraint[]
  const known = new Set(old.flatMap((each) => constraintFingerprints(each, size)))
  const isNew = (each: Constraint) =>
    constraintFingerprints(each, size).some((print) => !known.has(print) && known.add(print))
  const parts = new Set(look.flatMap((motif) => motif.parts))
  const puzzle = withDesign<Sudoku>(
    {
      ...before,
      ...(cages.length > 0 && { cages: [...(before.cages ?? []), ...cages] }),
      ...(added.length > 0 && { constraints: [...old, ...added.filter(isNew)] }),
    },
    'decorations',
    decorationsOf(before).filter((each) => !parts.has(each)),
  )
  return v.is(puzzleSchema, puzzle) ? puzzle : undefined
}

/** A rule that any digits obey, such as an extra region of one cell, is borne out by no answer. */
function saysAnything(constraint: Constraint, puzzle: Sudoku): boolean {
  return rulesFrom(constraint, sudokuBoard(puzzle)).some(({ primitives }) =>
    primitives.some((each) => each.type !== 'allDifferent' || each.cells.length > 1),
  )
}

/** Whether an answer bears out the rules that a puzzle has gained. */
export function keepsTo(before: Sudoku, after: Sudoku, answer: Values): boolean {
  const gained = after.constraints?.slice(before.constraints?.length) ?? []
  if (gained.length > 0 && !gained.some((each) => saysAnything(each, after))) return false
  const [old, now] = [before, after].map((puzzle) =>
    rulesOf(puzzle)
      .clashes(puzzle, answer)
      .map(({ text }) => text),
  )
  return now.every((text) => old.includes(text))
}
