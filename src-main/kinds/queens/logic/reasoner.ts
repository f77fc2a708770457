import { hasBit } from '@shared/base/bits'
import { cheapest, distinct, sum } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { EMPTY, QUEEN, type Queens } from '@shared/kinds/queens/schema'
import type { Figure, Group } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Effect, Reasoner, Technique } from '@main/solving/reasoning'
import { spelledOut, type Deduced } from './finding'
import { ladderFor, type ScanRung } from './ladder'
import { Position } from './position'
import { subjectOf } from './words'

/** How much of the rest of its level a step gains at most for its open cells, and with how many it gains half. */
const BREADTH_SHARE = 0.6
const MIDDLING_BREADTH = 16

export class QueensReasoner implements Reasoner {
  readonly candidates: Int32Array
  readonly ladder: Technique[]
  private readonly position: Position

  constructor(puzzle: Queens) {
    this.position = Position.of(puzzle)
    this.candidates = new Int32Array(puzzle.regions.length)
    this.ladder = ladderFor(this.position, 'insane').map((rung) => ({
      name: rung.name,
      difficulty: rung.difficulty,
      effort: rung.effort,
      find: (budget) => this.find(rung, budget),
    }))
    this.apply({})
  }

  apply({ placed = [], removed = [] }: Effect): void {
    const { position, candidates } = this
    for (const [cell, value] of placed) {
      if (value === QUEEN) position.place(cell)
      else position.remove(cell)
    }
    for (const [cell, values] of removed) {
      if (hasBit(values, QUEEN)) position.remove(cell)
      if (hasBit(values, EMPTY)) position.place(cell)
    }
    for (let cell = 0; cell < candidates.length; cell++) {
      candidates[cell] =
        (position.hasQueen(cell) ? 0 : 1 << EMPTY) | (position.isPossible(cell) ? 1 << QUEEN : 0)
    }
  }

  isOver(): boolean {
    return this.position.isBroken || this.isSolved()
  }

  isSolved(): boolean {
    return this.position.isSolved()
  }

  private find({ scan, choices = 1, effort: usual }: ScanRung, budget: Budget): Deduction | null {
    const { position } = this
    const { layout } = position
    const found: Deduced[] = []
    scan(position, budget, (finding) => found.push(spelledOut(finding)) >= choices)
    const best = cheapest(found, ({ effort = usual }) => effort)
    if (!best) return null
    const { queens, empty, units, effort = usual } = best
    const cells = [...(best.cells ?? []), ...units.flatMap((unit) => layout.cellsOf(unit))]
    const breadth = sum(distinct(units).map((unit) => position.openCells(unit).length))
    return {
      placed: queens?.map((cell) => [cell, QUEEN]),
      removed: empty?.map((cell) => [cell, 1 << QUEEN]),
      cells: distinct([...cells, ...position.queensCrossing(cells)]),
      text: () =>
        `${capitalized(best.text(subjectOf(layout, queens ?? empty ?? []), position))}.`.split(
          '\n',
        ),
      figure: () => best.figure?.() ?? this.outlines(best),
      effort: effort + ((1 - effort) * BREADTH_SHARE * breadth) / (breadth + MIDDLING_BREADTH),
    }
  }

  private outlines({ units, hosts = [] }: Deduced): Figure {
    const areasOf = (some: readonly number[], group: Group) =>
      some.map((unit) => ({ cells: this.position.layout.cellsOf(unit), group }))
    return { areas: [...areasOf(units, 0), ...areasOf(hosts, 1)] }
  }
}
