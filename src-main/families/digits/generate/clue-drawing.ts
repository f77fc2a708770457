import { columnOf, neighbourTable, rowOf, square, touchTable } from '@shared/base/grid'
import { ascending, distinct, filled, groupBy, range, sameList } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Image } from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import {
  constraintRules,
  isDrawn,
  type Constraint,
  type DrawnConstraint,
} from '@shared/constraints'
import type { ConstraintRules, Shape } from '@shared/constraints/constraint'
import { isInMargin, rulesFrom } from '@shared/constraints/lists'
import { marginPlace } from '@shared/constraints/margin'
import { stepsAlong } from '@shared/constraints/neighbours'
import { blankOn, brokenCells, fittedTo, placesAt } from '@shared/constraints/places'
import type { DigitBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'

type Rules = ConstraintRules<Constraint>

/** The steps that the search for one line may try. */
const MOST_STEPS = 150
/** How often a line looks at a slanting step as early as at a straight one. */
const SLANT_SHARE = 0.3

const FILLS_CELLS: Shape[] = ['line', 'cell', 'area']

/** Finds clues that an answer meets, and that sit well beside those on the board. */
export class ClueDrawer {
  private readonly drawn: DrawnConstraint[]
  private readonly taken: Set<number>
  /** The sum of its two cells names the corner that a slanting step passes through. */
  private readonly crossed: Set<number>

  constructor(
    private readonly board: DigitBoard,
    private readonly answer: Solution,
    /** The moves of the symmetry that the clues must have, the first of which moves nothing. */
    private readonly images: readonly Image[] = [range(answer.length)],
    /** Whether the images of a clue may break the answer, for a caller that will find another. */
    private readonly isLoose = false,
  ) {
    this.drawn = board.constraints.filter(isDrawn)
    const inCells = this.drawn.filter((each) => FILLS_CELLS.includes(constraintRules(each).shape))
    this.taken = new Set(inCells.flatMap(({ cells }) => cells))
    this.crossed = new Set(inCells.flatMap(({ cells }) => this.cornersOn(cells)))
  }

  /** Every clue of a type that takes in the cell, but no line or area. */
  cluesAt(rules: Rules, cell: number): DrawnConstraint[] {
    return placesAt(rules, cell, this.board.size)
      .filter((cells) => this.isFree(rules, cells))
      .flatMap((cells) => this.fitted(rules, blankOn(rules, cells)) ?? [])
  }

  /** A clue with one at each of its images, of its own type or another of its shape. None if one is lacking. */
  withImages(clue: DrawnConstraint, types: readonly Rules[]): DrawnConstraint[] {
    const own = constraintRules(clue)
    const alike = distinct([own, ...types.filter(({ shape }) => shape === own.shape)])
    const keyOf = (cells: Cells) =>
      String(isInMargin(own) && own.order === 'fixed' ? cells : ascending(cells))
    const places = groupBy(this.imagesOf(clue.cells), keyOf)
    const clueAt = (place: Cells) =>
      this.isLoose && this.isFree(own, place)
        ? { ...clue, cells: [...place] }
        : alike
            .flatMap((rules) => this.cluesAt(rules, place[0]))
            .find(({ cells }) => keyOf(cells) === keyOf(place))
    const found = [...places.values()].flatMap(([place], i) =>
      i === 0 ? clue : (clueAt(place) ?? []),
    )
    return found.length === places.size ? found : []
  }

  /** A line or an area that starts in the cell, with its images, or none. */
  shapesFrom(
    rules: Rules,
    start: number,
    length: number,
    random: Pick<Random, 'next'>,
    budget: Budget,
  ): DrawnConstraint[] {
    const { board, answer, images } = this
    // Blank cells off the board stand for the part that is still to come.
    const digits = [...answer, ...filled(length, 0)]
    const bound = this.isLoose ? 1 : images.length
    let steps = 0
    const grown = (cells: number[]): DrawnConstraint[] | undefined => {
      const copies = this.imagesOf(cells)
      if (++steps > MOST_STEPS * bound || !this.lieApart(copies)) return undefined
      if (cells.length === length) {
        const fitted = copies
          .slice(0, bound)
          .flatMap((copy) => this.fitted(rules, blankOn(rules, copy)) ?? [])
        const free = copies.slice(bound).map((copy) => blankOn(rules, copy))
        return fitted.length === bound ? [...fitted, ...free] : undefined
      }
      const isBroken = (copy: Cells) => {
        const padded = blankOn(rules, [...copy, ...range(length - copy.length, answer.length)])
        return brokenCells(padded, board, digits).length > 0
      }
      if (copies.slice(0, bound).some(isBroken)) return undefined
      const delay = (next: number) =>
        random.next() + (this.isSlanted(cells[cells.length - 1], next) ? 1 - SLANT_SHARE : 0)
      const options = this.nextCells(rules, cells).map((next) => ({ next, delay: delay(next) }))
      for (const { next } of options.sort((a, b) => a.delay - b.delay)) {
        const found = grown([...cells, next])
        if (found) return found
      }
    }
    const found = grown([start])
    budget.spend(steps)
    return found ?? []
  }

  /** Each line that can be carried on into the cell, and what it then becomes. */
  extensionsTo(cell: number): [old: DrawnConstraint, longer: DrawnConstraint][] {
    return this.drawn.flatMap((old) => {
      const rules = constraintRules(old)
      if (rules.shape !== 'line') return []
      return [old.cells, old.cells.toReversed()].flatMap(
        (cells, isReversed): [DrawnConstraint, DrawnConstraint][] => {
          if (!this.nextCells(rules, cells).includes(cell)) return []
          const longer = this.fitted(rules, {
            ...old,
            cells: isReversed ? [cell, ...old.cells] : [...old.cells, cell],
          })
          return longer ? [[old, longer]] : []
        },
      )
    })
  }

  private imagesOf(cells: Cells): number[][] {
    return this.images.map((image) => cells.map((cell) => image[cell]))
  }

  /** Whether these lines neither share a cell nor cross, with each other or with what is drawn. */
  private lieApart(lines: Cells[]): boolean {
    const corners = lines.flatMap((line) => this.cornersOn(line))
    const cells = lines.flat()
    return (
      cells.every((cell, i) => !this.taken.has(cell) && cells.indexOf(cell) === i) &&
      (lines.length === 1 ||
        corners.every((corner, i) => !this.crossed.has(corner) && corners.indexOf(corner) === i))
    )
  }

  /** Undefined if it is not met, or says nothing. */
  private fitted(rules: Rules, drawn: DrawnConstraint): DrawnConstraint | undefined {
    const fitted = fittedTo(rules, drawn, this.board, this.answer)
    return fitted && rulesFrom(fitted, this.board).length > 0 ? fitted : undefined
  }

  private cornersOn(line: Cells): number[] {
    return stepsAlong(line).flatMap(([a, b]) => (this.isSlanted(a, b) ? a + b : []))
  }

  private isSlanted(a: number, b: number): boolean {
    const grid = square(this.board.size)
    return rowOf(grid, a) !== rowOf(grid, b) && columnOf(grid, a) !== columnOf(grid, b)
  }

  /** A line turns no sharper than a right angle, and crosses none. */
  private nextCells({ shape }: Rules, cells: Cells): number[] {
    const grid = square(this.board.size)
    const isOpen = (cell: number) => !this.taken.has(cell) && !cells.includes(cell)
    if (shape === 'area')
      return distinct(cells.flatMap((cell) => neighbourTable(grid)[cell])).filter(isOpen)
    const [last, before] = [cells[cells.length - 1], cells.at(-2)]
    const own = this.cornersOn(cells)
    const crosses = (next: number) =>
      this.isSlanted(last, next) && (this.crossed.has(last + next) || own.includes(last + next))
    const doublesBack = (next: number) =>
      before !== undefined && neighbourTable(grid)[before].includes(next)
    return touchTable(grid)[last].filter(
      (next) => isOpen(next) && !crosses(next) && !doublesBack(next),
    )
  }

  private isFree(rules: Rules, cells: Cells): boolean {
    if (rules.shape === 'cell') {
      const beside = neighbourTable(square(this.board.size))[cells[0]]
      // Beside a mark that it excuses, it would take away more than it adds.
      const excuses = (other: DrawnConstraint) =>
        rules.exceptAt?.includes(other.type) && other.cells.some((cell) => beside.includes(cell))
      return !this.taken.has(cells[0]) && !this.drawn.some(excuses)
    }
    const placeOf = (each: Cells) => Object.values(marginPlace(square(this.board.size), each))
    return !this.drawn.some((other) =>
      isInMargin(other) && isInMargin(rules)
        ? sameList(placeOf(other.cells), placeOf(cells)) ||
          (other.type === rules.type &&
            rules.order === 'any' &&
            sameList(ascending(other.cells), ascending(cells)))
        : sameList(ascending(other.cells), ascending(cells)),
    )
  }
}
