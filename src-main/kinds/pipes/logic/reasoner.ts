import { maskOf } from '@shared/base/bits'
import { cellName, SIDES } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { flow, SHAPES, shapesOf, UNUSED } from '@shared/kinds/pipes/shapes'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Effect, Reasoner, Technique } from '@main/solving/reasoning'
import { OFF_BOARD } from '../gates'
import { DRAIN, Position, shapeOfWay, SOURCE, type From, type Way } from './position'

/** How many tiles ahead a dead end is seen at a glance, and a what-if counts as short. */
export const GLANCE = 4
const SHORT_WHAT_IF = 4

const ENDS = [SOURCE, DRAIN] as const
const FROM_NAMES = ['from the source', 'back from the drain']
const DIRECTIONS = ['up', 'right', 'down', 'left']

/** A deduction that knows the direction of the water, which shapes alone do not say. */
interface Directed extends Deduction {
  enact(): void
}

export class PipesReasoner implements Reasoner {
  readonly candidates: Int32Array
  private readonly position: Position
  private readonly shapes: number[]
  private isBroken = false

  readonly ladder: Technique[] = [
    { name: 'Forced continuation', difficulty: 'easy', effort: 0, find: () => this.continuation() },
    {
      name: 'Short dead end',
      difficulty: 'easy',
      effort: 0.6,
      find: (budget) => this.deadEnd(budget, true),
    },
    {
      name: 'Dead end',
      difficulty: 'medium',
      effort: 0.3,
      find: (budget) => this.deadEnd(budget, false),
    },
    {
      name: 'Bottleneck',
      difficulty: 'hard',
      effort: 0.4,
      find: (budget) => this.bottleneck(budget),
    },
    {
      name: 'Short what-if',
      difficulty: 'extreme',
      effort: 0.4,
      find: (budget) => this.whatIf(budget, SHORT_WHAT_IF),
    },
    {
      name: 'Long what-if',
      difficulty: 'insane',
      effort: 0.4,
      find: (budget) => this.whatIf(budget, Infinity),
    },
  ]

  constructor(private readonly puzzle: Pipes) {
    this.position = Position.of(puzzle)
    this.candidates = Int32Array.from(puzzle.tiles, (tile) => maskOf([UNUSED, ...shapesOf(tile)]))
    this.shapes = [...puzzle.tiles].map(() => UNUSED)
  }

  apply(effect: Effect | Directed): void {
    for (const [cell, shape] of effect.placed ?? []) {
      this.candidates[cell] = 1 << shape
      this.shapes[cell] = shape
    }
    for (const [cell, lost] of effect.removed ?? []) this.candidates[cell] &= ~lost
    if ('enact' in effect) effect.enact()
    else this.adoptPlayersTiles()
  }

  isOver(): boolean {
    return this.isBroken || this.position.tip(SOURCE) === OFF_BOARD
  }

  isSolved(): boolean {
    return flow(this.puzzle, this.shapes).arrives
  }

  /** A player's tiles run on from the source, which gives them their direction. */
  private adoptPlayersTiles(): void {
    for (let gate; (gate = this.position.tip(SOURCE)) !== OFF_BOARD;) {
      const sides = SHAPES[this.shapes[gate >> 2]]
      const way = this.position.waysAt(SOURCE, gate).find(({ exit }) => sides.includes(SIDES[exit]))
      if (!way) return
      this.position.lay(SOURCE, way)
    }
  }

  private place(gate: number): string {
    return cellName(this.puzzle, gate >> 2)
  }

  private laying(from: From, ways: Way[], text: () => string): Directed {
    return {
      cells: ways.map(({ gate }) => gate >> 2),
      placed: ways.map((way) => [way.gate >> 2, shapeOfWay(way)]),
      text,
      enact: () => ways.forEach((way) => this.position.lay(from, way)),
    }
  }

  private closing(
    from: From,
    way: Way,
    gates: number[],
    outcome: string,
    effort?: number,
  ): Directed {
    return {
      cells: distinct([way.gate, ...gates].map((gate) => gate >> 2)),
      removed: [[way.gate >> 2, 1 << shapeOfWay(way)]],
      effort,
      text: () =>
        `Coming ${FROM_NAMES[from]}, going ${DIRECTIONS[way.exit]} at ${this.place(way.gate)} ${outcome}.`,
      enact: () => this.position.close(from, way),
    }
  }

  private continuation(): Directed | null {
    const { position } = this
    for (const from of ENDS) {
      const run: Way[] = []
      const used = new Set<number>()
      for (let gate = position.tip(from); gate !== OFF_BOARD && !position.laid[gate >> 2];) {
        const leadsOn = (way: Way) =>
          position.outlasts(from, way, 0) && !used.has(position.after(way) >> 2)
        const ways = used.has(gate >> 2) ? [] : position.waysAt(from, gate).filter(leadsOn)
        if (ways.length === 0) this.isBroken = true
        if (ways.length !== 1) break
        run.push(ways[0])
        used.add(gate >> 2)
        gate = position.after(ways[0])
      }
      if (run.length === 0) continue
      const extent = run.length > 1 ? ` for the next ${plural(run.length, 'tile')}` : ''
      return this.laying(
        from,
        run,
        () =>
          `Coming ${FROM_NAMES[from]}, the route has only one way on at ${this.place(run[0].gate)}${extent}.`,
      )
    }
    return null
  }

  private forks(): [From, Way][] {
    if (this.isBroken) return []
    return ENDS.flatMap((from) =>
      this.position.waysAt(from, this.position.tip(from)).map((way): [From, Way] => [from, way]),
    )
  }

  private deadEnd(budget: Budget, atGlance: boolean): Directed | null {
    for (const [from, way] of this.forks()) {
      if (atGlance && this.position.outlasts(from, way, GLANCE)) continue
      const gates = this.position.deadEnd(from, way, budget)
      const effort = atGlance || !gates ? undefined : gates.length / (gates.length + 25)
      if (gates) return this.closing(from, way, gates, 'leads only to dead ends', effort)
    }
    return null
  }

  private bottleneck(budget: Budget): Directed | null {
    if (this.isBroken) return null
    const needed = this.position.bottlenecks(budget)
    if (needed.length === 0) return null
    const [first] = needed
    const isNext = (way: Way, i: number) =>
      i === 0 || this.position.after(needed[i - 1]) === way.gate
    const gap = needed.findIndex((way, i) => !isNext(way, i))
    const run = gap < 0 ? needed : needed.slice(0, gap)
    const extent = run.length > 1 ? ` and the ${plural(run.length - 1, 'tile')} after it` : ''
    return this.laying(
      SOURCE,
      run,
      () =>
        `Every way to the drain passes through ${this.place(first.gate)}${extent}, so nothing else may.`,
    )
  }

  /** Lays a way and what must follow it, until its own tiles cut it off. */
  private whatIf(budget: Budget, mostTiles: number): Directed | null {
    for (const [from, way] of this.forks()) {
      const trial = this.position.copy()
      const gates: number[] = []
      for (let ways = [way]; ways.length === 1 && gates.length < mostTiles;) {
        trial.lay(from, ways[0])
        gates.push(ways[0].gate)
        const tip = trial.tip(from)
        if (tip === OFF_BOARD) break
        ways = trial.waysAt(from, tip).filter((onward) => !trial.deadEnd(from, onward, budget))
        if (ways.length > 0) continue
        return this.closing(
          from,
          way,
          gates,
          `would use up the tile at ${this.place(gates[gates.length - 1])}, which it then needs again`,
        )
      }
    }
    return null
  }
}
