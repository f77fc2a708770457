import { blockAt, columnOf, neighbourTable, rowOf, touchTable } from '@shared/base/grid'
import { ascending, clamp, sameList } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { constraintRules, type Constraint, type DrawnConstraint } from '@shared/constraints'
import type { ConstraintRules, OwnRule, Shape } from '@shared/constraints/constraint'
import { isInMargin } from '@shared/constraints/lists'
import { diagonalsOf, marginPlace, sightlinesOf } from '@shared/constraints/margin'
import { blankOn } from '@shared/constraints/places'
import type { Press, Stroke, ToolState } from '@shared/input/tool'
import { gridOf } from '@shared/puzzles/puzzle'
import { edgeAt } from '@renderer/ui/board/edges'
import { drawnOn, keyOf, withConstraints, without, type Constrained } from './edits'

/** How each shape of constraint is drawn. */

interface Start<P> {
  pressed: P
  press: Press
  rules: ConstraintRules<Constraint>
  /** As it was before the press, which may choose another. */
  ownRule: OwnRule
  toolState: ToolState
}

type Drawing = <P extends Constrained>(start: Start<P>) => Stroke<P>

const ofType = ({ pressed, rules }: Start<Constrained>) =>
  drawnOn(pressed).filter(({ type }) => type === rules.type)

const freshOn = ({ rules, ownRule }: Start<Constrained>, cells: Cells): DrawnConstraint => ({
  ...blankOn(rules, cells),
  ...(rules.own && ownRule),
})

/** Adds a constraint in place of some others, and chooses it. */
function put<P extends Constrained>(
  { toolState }: Start<P>,
  puzzle: P,
  drawn: DrawnConstraint,
  replaced: readonly (Constraint | undefined)[],
): P {
  toolState.chosen = keyOf(drawn)
  return withConstraints(puzzle, [
    ...(puzzle.constraints ?? []).filter((each) => !replaced.includes(each)),
    drawn,
  ])
}

/** Chooses the next of some constraints, so that each of several in one cell can be reached. */
function chooseAmong(toolState: ToolState, some: DrawnConstraint[]): void {
  const keys = some.map(keyOf)
  toolState.chosen = keys[(keys.indexOf(toolState.chosen ?? '') + 1) % keys.length]
}

/** The marks that lie just where one of this shape on these cells would. */
const marksOn = (puzzle: Constrained, { shape }: { shape: Shape }, cells: Cells) =>
  drawnOn(puzzle).filter(
    (each) =>
      constraintRules(each).shape === shape &&
      (isInMargin(each)
        ? sameList(each.cells, cells)
        : sameList(ascending(each.cells), ascending(cells))),
  )

/** A click draws a mark, or chooses the one that is there. A click on the chosen one removes it. */
function clicked<P extends Constrained>(start: Start<P>, cells: Cells): P {
  const { pressed, rules, toolState } = start
  const there = marksOn(pressed, rules, cells)
  const same = there.find(
    (each) => each.type === rules.type && (rules.order !== 'fixed' || sameList(each.cells, cells)),
  )
  if (!same) return put(start, pressed, freshOn(start, cells), there)
  if (keyOf(same) === toolState.chosen) return without(pressed, [same])
  toolState.chosen = keyOf(same)
  return pressed
}

/** Acts once at the press, and then on each step of the drag. */
function stepping<P>(first: () => P, step: (puzzle: P, from: number, to: number) => P): Stroke<P> {
  let last: number | undefined
  return (puzzle, cell) => {
    const from = last
    last = cell
    return from === undefined ? first() : from === cell ? puzzle : step(puzzle, from, cell)
  }
}

const choosing = <P extends Constrained>({ pressed, press, toolState }: Start<P>): P => {
  chooseAmong(
    toolState,
    drawnOn(pressed).filter(({ cells }) => cells.includes(press.cell)),
  )
  return pressed
}

/** A drag from the end of a line carries it on, and a drag back along it shortens it. */
const line: Drawing = (start) => {
  const { pressed, press, rules } = start
  const ends = (each: DrawnConstraint) =>
    rules.order === 'fixed' ? each.cells.slice(-1) : [each.cells[0], ...each.cells.slice(-1)]
  const old = ofType(start).findLast((each) => ends(each).includes(press.cell))
  const cells = !old
    ? [press.cell]
    : old.cells.at(-1) === press.cell
      ? [...old.cells]
      : old.cells.toReversed()
  const grid = gridOf(pressed)
  return stepping(
    () => choosing(start),
    (puzzle, _, cell) => {
      const closes = cell === cells[0] && rules.order !== 'fixed' && cells.lastIndexOf(cell) === 0
      const isNext = touchTable(grid)[cell].includes(cells[cells.length - 1])
      if (cell === cells.at(-2)) cells.pop()
      else if (isNext && (closes || !cells.includes(cell))) cells.push(cell)
      else return puzzle
      return put(start, pressed, { ...(old ?? freshOn(start, cells)), cells: [...cells] }, [old])
    },
  )
}

/** A drag from inside an area adds to it. */
const area: Drawing = (start) => {
  const { pressed, press } = start
  const old = ofType(start).findLast(({ cells }) => cells.includes(press.cell))
  const cells = new Set(old?.cells)
  return (_, cell) => {
    const drawn = freshOn(start, [...cells.add(cell)])
    start.toolState.chosen = keyOf(drawn)
    return cells.size === old?.cells.length
      ? pressed
      : put(start, pressed, { ...old, ...drawn }, [old])
  }
}

/** A drag marks cells, or unmarks them if it starts on a mark. */
const cell: Drawing = (start) => {
  const { press } = start
  const removes = ofType(start).some(({ cells }) => cells.includes(press.cell))
  return (puzzle, at) => {
    const holds = (each: DrawnConstraint) =>
      constraintRules(each).shape === 'cell' && each.cells.includes(at)
    const there = drawnOn(puzzle).filter(holds)
    const rest = there.map((each) => ({
      ...each,
      cells: each.cells.filter((other) => other !== at),
    }))
    const cleared = without(puzzle, there)
    return withConstraints(cleared, [
      ...(cleared.constraints ?? []),
      ...rest,
      ...(removes ? [] : [freshOn(start, [at])]),
    ])
  }
}

/** A click marks the nearest edge, and a drag each one that it crosses. */
const edge: Drawing = (start) => {
  const { pressed, press, rules } = start
  const cells = edgeAt(gridOf(pressed), press)
  return stepping(
    () => (cells ? clicked(start, cells) : choosing(start)),
    (puzzle, from, to) =>
      neighbourTable(gridOf(puzzle))[from].includes(to)
        ? put(start, puzzle, freshOn(start, [from, to]), marksOn(puzzle, rules, [from, to]))
        : puzzle,
  )
}

/** A key takes the corner at the cell's bottom right. */
const corner: Drawing = (start) => {
  const { pressed, press } = start
  const grid = gridOf(pressed)
  const { x, y } = press.at ?? { x: columnOf(grid, press.cell) + 1, y: rowOf(grid, press.cell) + 1 }
  const before = (at: number, length: number) => clamp(Math.round(at), 1, length - 1) - 1
  const [row, column] = [before(y, grid.height), before(x, grid.width)]
  return stepping(
    () => clicked(start, blockAt(grid, row * grid.width + column) ?? []),
    (puzzle) => puzzle,
  )
}

/** Those of some rows or diagonals whose clue lies where a press is. */
export const seenFrom = <T>(
  puzzle: Constrained,
  { at }: Press,
  all: T[],
  cellsOf: (each: T) => Cells,
): T[] =>
  all.filter((each) => {
    const { row, column } = marginPlace(gridOf(puzzle), cellsOf(each))
    return at && row === Math.floor(at.y) && column === Math.floor(at.x)
  })

/**
 * A click in the margin makes a clue there, and a further one turns it to the next way that it can
 * look. A drag on the board makes one that looks the same way as the drag.
 */
const inMargin =
  (linesOf: (size: number) => Cells[]): Drawing =>
  (start) => {
    const { pressed, press, rules, toolState } = start
    const lines = linesOf(gridOf(pressed).width)
    const ways = seenFrom(pressed, press, lines, (cells) => cells).sort(
      (a, b) => b.length - a.length,
    )
    const [old] = seenFrom(pressed, press, ofType(start), ({ cells }) => cells)
    function click() {
      if (ways.length === 0) return choosing(start)
      const next = ways[ways.findIndex((cells) => old && sameList(cells, old.cells)) + 1]
      if (!old || !next || keyOf(old) !== toolState.chosen)
        return clicked(start, old?.cells ?? ways[0])
      return put(start, pressed, { ...old, cells: [...next] }, [old])
    }
    return stepping(click, (puzzle, from, to) => {
      const cells =
        ways.length === 0 &&
        from === press.cell &&
        lines.find((each) => each.includes(from) && each[each.indexOf(from) + 1] === to)
      if (!cells) return puzzle
      const there = marksOn(pressed, rules, cells)
      return put(
        start,
        pressed,
        there.find(({ type }) => type === rules.type) ?? freshOn(start, cells),
        there,
      )
    })
  }

export const DRAWINGS: Record<Exclude<Shape, 'global'>, { draw: Drawing; hint: string }> = {
  line: {
    draw: line,
    hint: 'Drag from its start, such as a bulb. Drag from its end to carry it on.',
  },
  area: { draw: area, hint: 'Drag over its cells, or from inside it to add more.' },
  cell: { draw: cell, hint: 'Click a cell to mark it, and again to clear it.' },
  edge: { draw: edge, hint: 'Click an edge, or drag across it.' },
  corner: { draw: corner, hint: 'Click a corner, then type its digits.' },
  row: { draw: inMargin(sightlinesOf), hint: 'Click in the margin, then type the clue.' },
  diagonal: {
    draw: inMargin(diagonalsOf),
    hint: 'Click in the margin and type the sum. Click again to turn it.',
  },
}
