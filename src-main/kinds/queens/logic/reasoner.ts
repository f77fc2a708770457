import { hasBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { EMPTY, QUEEN, type Queens } from '@shared/kinds/queens/schema'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Effect, Reasoner, Technique } from '@main/solving/reasoning'
import type { Deduced, Scan } from './finding'
import { ladderFor } from './ladder'
import { Position } from './position'

export class QueensReasoner implements Reasoner {
  readonly candidates: Int32Array
  readonly ladder: Technique[]
  private readonly position: Position

  constructor(puzzle: Queens) {
    this.position = Position.of(puzzle)
    this.candidates = new Int32Array(puzzle.regions.length)
    this.ladder = ladderFor(this.position, 'insane').map(({ name, difficulty, effort, scan }) => ({
      name,
      difficulty,
      effort,
      find: (budget) => this.first(scan, budget),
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

  private first(scan: Scan, budget: Budget): Deduction | null {
    const found: Deduced[] = []
    scan(this.position, budget, (finding) => found.push(finding) > 0)
    if (found.length === 0) return null
    const [{ queens, empty, units, cells = [], text, effort }] = found
    return {
      placed: queens?.map((cell) => [cell, QUEEN]),
      removed: empty?.map((cell) => [cell, 1 << QUEEN]),
      cells: distinct([...cells, ...units.flatMap((unit) => this.position.openCells(unit))]),
      text: () => `${capitalized(text())}.`,
      effort,
    }
  }
}
