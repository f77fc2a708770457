import { maskOf } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { flow, shapesOf, UNUSED } from '@shared/kinds/pipes/shapes'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Effect, Proved, Reasoner, Technique } from '@main/solving/reasoning'
import { OFF_BOARD, type Way } from '../gates'
import { deadEnd, trialRun, turned, type Band } from './forks'
import { ENDS, Position, SOURCE } from './position'
import { deadWalks, whatIf } from './walks'
import { Words } from './words'

/** The most tiles that a wrong turn reaches, for a dead end of each level. */
export const MOST_TILES: Record<Difficulty, number> = {
  easy: 7,
  medium: 12,
  hard: 18,
  extreme: 25,
  insane: 60,
}

type Finder = (position: Position, words: Words, budget: Budget, band: Band) => Deduction | null

const RUNGS: [name: string, difficulty: Difficulty, finder: Finder][] = [
  ['Short dead end', 'easy', deadEnd],
  ['Trial run', 'easy', trialRun],
  ['Dead end', 'medium', deadEnd],
  ['Trial run', 'medium', trialRun],
  ['Long dead end', 'hard', deadEnd],
  ['Trial run', 'hard', trialRun],
  ['Maze', 'extreme', deadEnd],
  ['Trial run', 'extreme', trialRun],
  ['Large maze', 'insane', deadEnd],
  ['Large maze', 'insane', deadWalks],
  ['Long what-if', 'insane', whatIf],
]

const bandOf = (difficulty: Difficulty): Band => ({
  easier: difficulty === 'easy' ? 0 : MOST_TILES[DIFFICULTIES[rankOf(difficulty) - 1]],
  most: MOST_TILES[difficulty],
})

export class PipesReasoner implements Reasoner {
  readonly candidates: Int32Array
  readonly ladder: Technique[] = [
    { name: 'Forced continuation', difficulty: 'easy', effort: 0, find: () => this.continuation() },
  ]
  private readonly position: Position
  private readonly words: Words
  private readonly shapes: number[]
  private isBroken = false

  constructor(
    private readonly puzzle: Pipes,
    { isUnique }: Proved = {},
  ) {
    this.position = Position.of(puzzle)
    this.words = new Words(puzzle, this.position)
    this.candidates = Int32Array.from(puzzle.tiles, (tile) => maskOf([UNUSED, ...shapesOf(tile)]))
    this.shapes = [...puzzle.tiles].map(() => UNUSED)
    for (const [name, difficulty, finder] of RUNGS) {
      if (finder === trialRun && !isUnique) continue
      const band = bandOf(difficulty)
      const find = (budget: Budget) =>
        this.isBroken ? null : finder(this.position, this.words, budget, band)
      this.ladder.push({ name, difficulty, effort: 0.5, find })
    }
  }

  apply({ placed = [], removed = [] }: Effect): void {
    for (const [cell, shape] of placed) {
      this.candidates[cell] = 1 << shape
      this.shapes[cell] = shape
      this.position.lay(cell, shape)
    }
    for (const [cell, lost] of removed) this.position.keep(cell, (this.candidates[cell] &= ~lost))
  }

  isOver(): boolean {
    return this.isBroken || this.position.tip(SOURCE) === OFF_BOARD
  }

  isSolved(): boolean {
    return flow(this.puzzle, this.shapes).arrives
  }

  private continuation(): Deduction | null {
    const { position, words } = this
    for (const from of ENDS) {
      const run: Way[] = []
      const blocked: Way[] = []
      const used = new Set<number>()
      const leadsOn = (way: Way) =>
        position.outlasts(from, way, 0) && !used.has(position.after(way) >> 2)
      for (let gate = position.tip(from); gate !== OFF_BOARD && !position.laid[gate >> 2];) {
        const ways = used.has(gate >> 2) ? [] : position.waysAt(gate)
        const [way, ...others] = ways.filter(leadsOn)
        if (!way) this.isBroken = true
        if (!way || others.length > 0) break
        run.push(way)
        blocked.push(...ways.filter((other) => other !== way))
        used.add(gate >> 2)
        gate = position.after(way)
      }
      if (run.length === 0) continue
      return {
        cells: distinct([...used, ...blocked.map((way) => words.stopOf(way))]),
        placed: run.map(turned),
        text: () => words.continuation(from, run, blocked),
        figure: () => ({ areas: [{ cells: [...used], group: 0 }] }),
      }
    }
    return null
  }
}
