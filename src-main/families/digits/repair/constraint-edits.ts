import { square } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import type { Solution } from '@shared/board/values'
import {
  constraintRules,
  isDrawn,
  type Constraint,
  type DrawnConstraint,
} from '@shared/constraints'
import { constraintClashes, describeConstraint, isDraft, typesIn } from '@shared/constraints/lists'
import { blankOn, fittedTo } from '@shared/constraints/places'
import type { DigitBoard } from '@shared/families/digits/board'
import type { Change } from '@main/interfaces/repairer'
import { Budget } from '@main/solving/budget'
import { ClueDrawer } from '../generate/clue-drawing'

interface Constrained {
  size: number
  constraints?: Constraint[]
}

/** Removing is dearer than any other change, since a constraint is the heart of a design. */
const WEIGHTS = { remove: 2.5, change: 1, add: 1, line: 1.25 }

/** `old` gives way to `fresh`. With only one of them, that one is removed or added. */
export function swapped<P extends Constrained>(puzzle: P, old?: Constraint, fresh?: Constraint): P {
  const { constraints = [] } = puzzle
  const next = old
    ? constraints.flatMap((each) => (each === old ? (fresh ?? []) : each))
    : constraints.concat(fresh ?? [])
  return { ...puzzle, constraints: next }
}

/** Whether one is the other with a different clue or length, or another mark in the same place. */
function isReworking(old: Constraint, fresh: Constraint): boolean {
  if (!isDrawn(old) || !isDrawn(fresh)) return false
  if (constraintRules(old).shape !== constraintRules(fresh).shape) return false
  const [shorter, longer] = [old.cells, fresh.cells].sort((a, b) => a.length - b.length)
  return shorter.every((cell) => longer.includes(cell))
}

/** Its name, and the clue that it shows, if it is of a type that always shows one. */
function labelOf(constraint: Constraint, size: number): { name: string; clue?: string } {
  const { clue } = constraintRules(constraint)
  return {
    name: describeConstraint(square(size), constraint).text,
    clue: clue?.of && clue.text(constraint, size),
  }
}

const withArticle = (name: string) =>
  name.replace(/^the ([aeio]|X)?/, (_, vowel) => (vowel ? `an ${vowel}` : 'a '))

/** What differs comes first, since a caption has room for few words. */
function changeText(verb: string, both: Constraint[], size: number): string {
  const labels = both.map((each) => labelOf(each, size))
  const [first, second] = labels
  if (second?.clue && first.name === second.name)
    return `${first.clue ? `change ${first.clue} to` : 'write'} ${second.clue} in ${first.name}`
  const names = labels.map(({ name, clue }) => (clue ? `${name} (${clue})` : name))
  return `${verb} ${verb === 'add' ? withArticle(names[0]) : names.join(' to ')}`
}

export function constraintChanges<P extends Constrained>(before: P, after: P): Change<P>[] {
  const { size, constraints: old = [] } = before
  const { constraints: now = [] } = after
  if (old === now) return []
  const added = now.filter((each) => !old.includes(each))
  const change = (
    verb: 'remove' | 'change' | 'add',
    from?: Constraint,
    to?: Constraint,
  ): Change<P> => {
    const both = [from ?? [], to ?? []].flat()
    const isLine = verb === 'add' && both.some((each) => constraintRules(each).lengths)
    return {
      text: changeText(verb, both, size),
      verb,
      noun: 'constraint',
      cells: [...new Set(both.flatMap((each) => describeConstraint(square(size), each).cells))],
      weight: from && to && isDraft(from, size) ? 0 : WEIGHTS[isLine ? 'line' : verb],
      undo: (edited) => (from && isDraft(from, size) ? null : swapped(edited, to, from)),
    }
  }
  const changes = old
    .filter((each) => !now.includes(each))
    .map((lost) => {
      const at = added.findIndex((each) => isReworking(lost, each))
      return at < 0 ? change('remove', lost) : change('change', lost, added.splice(at, 1)[0])
    })
  return [...changes, ...added.map((each) => change('add', undefined, each))]
}

/** The ways to add to the clues at a cell, with the types that are in use, and keep the answer. */
export function constraintEdits<P extends Constrained>(
  puzzle: P,
  board: DigitBoard,
  answer: Solution,
  cell: number,
): P[] {
  if (board.constraints.length === 0) return []
  const drawer = new ClueDrawer(board, answer)
  const [random, budget] = [new Random(cell), new Budget()]
  const fresh = typesIn(board.constraints).flatMap((rules) => {
    const [least] = rules.lengths?.(board.size) ?? []
    return least
      ? drawer.shapesFrom(rules, cell, least, random, budget)
      : drawer.cluesAt(rules, cell)
  })
  return [
    ...drawer.extensionsTo(cell).map(([old, longer]) => swapped(puzzle, old, longer)),
    ...fresh.map((clue) => swapped(puzzle, undefined, clue)),
  ]
}

/** What is most like a broken constraint and is met: another clue, a shorter line, or another mark in use. */
function nearestMet(
  broken: DrawnConstraint,
  board: DigitBoard,
  answer: Solution,
): DrawnConstraint | undefined {
  const rules = constraintRules(broken)
  const { cells } = broken
  const pieces =
    rules.shape !== 'line'
      ? [cells]
      : range(cells.length).flatMap((from) =>
          range(cells.length - from, from + 1).map((to) => cells.slice(from, to)),
        )
  const others =
    rules.shape === 'line'
      ? []
      : typesIn(board.constraints).filter(({ shape }) => shape === rules.shape)
  const met = [
    ...pieces
      .filter(({ length }) => 2 * length > cells.length)
      .map((piece) => fittedTo(rules, { ...broken, cells: piece }, board, answer)),
    ...others.flatMap((other) =>
      [cells, ...(other.shape === 'edge' ? [cells.toReversed()] : [])].map((way) =>
        fittedTo(other, blankOn(other, way), board, answer),
      ),
    ),
  ]
  return cheapest(
    met.flatMap((each) => each ?? []),
    (each) => -each.cells.length,
  )
}

/** Writes each draft's clue, and changes or removes whatever the answer breaks. */
export function withConstraintsMet<P extends Constrained>(
  puzzle: P,
  boardOf: (puzzle: P) => DigitBoard,
  answer: Solution,
): P {
  const board = boardOf(puzzle)
  const unmet = board.constraints.filter(
    (each) => isDraft(each, board.size) || constraintClashes(each, board, answer).length > 0,
  )
  // A mark that goes may leave a rule for the whole board broken, so those are looked at last.
  const next = unmet.find(isDrawn) ?? unmet[0]
  if (!next) return puzzle
  const met = isDrawn(next) ? nearestMet(next, board, answer) : undefined
  return withConstraintsMet(swapped(puzzle, next, met), boardOf, answer)
}
