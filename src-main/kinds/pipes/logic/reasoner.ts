import { maskOf } from '@shared/base/bits'
import { square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { pipesRules } from '@shared/kinds/pipes'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { flow, shapesOf, UNUSED } from '@shared/kinds/pipes/shapes'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { Budget } from '@main/solving/budget'
import {
  techniqueList,
  techniquesOf,
  type Deduction,
  type Effect,
  type Proved,
  type Reasoner,
  type Technique,
} from '@main/solving/reasoning'
import { OFF_BOARD, type Way } from '../gates'
import { deadEnd, trialRun, turned, type Band, type Finder } from './forks'
import { ENDS, GLANCE, Position, SOURCE } from './position'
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

const bandOf = (difficulty: Difficulty): Band => ({
  easier: difficulty === 'easy' ? 0 : MOST_TILES[DIFFICULTIES[rankOf(difficulty) - 1]],
  most: MOST_TILES[difficulty],
})

/** Each looks as far as its level's band. */
function rung(name: string, level: Difficulty, finder: Finder, effort = 0.5) {
  const find = ({ position, words, isBroken }: PipesReasoner, budget: Budget) =>
    isBroken ? null : finder(position, words, budget, bandOf(level))
  return [name, level, effort, find] as const
}

const RUNGS = [
  rung('Short dead end', 'easy', deadEnd),
  rung('Trial run', 'easy', trialRun, 0.6),
  rung('Dead end', 'medium', deadEnd),
  rung('Trial run', 'medium', trialRun, 0.6),
  rung('Long dead end', 'hard', deadEnd),
  rung('Trial run', 'hard', trialRun, 0.6),
  rung('Maze', 'extreme', deadEnd),
  rung('Trial run', 'extreme', trialRun, 0.6),
  rung('Large maze', 'insane', deadEnd),
  rung('Large maze', 'insane', deadWalks),
  rung('Long what-if', 'insane', whatIf, 0.6),
]

export class PipesReasoner implements Reasoner {
  readonly candidates: Int32Array
  readonly ladder: Technique[] = [
    { name: 'Forced continuation', difficulty: 'easy', effort: 0, find: () => this.continuation() },
  ]
  readonly position: Position
  readonly words: Words
  private readonly shapes: number[]
  isBroken = false

  constructor(
    private readonly puzzle: Pipes,
    { isUnique }: Proved = {},
  ) {
    this.position = Position.of(puzzle)
    this.words = new Words(puzzle, this.position)
    this.candidates = Int32Array.from(puzzle.tiles, (tile) => maskOf([UNUSED, ...shapesOf(tile)]))
    this.shapes = [...puzzle.tiles].map(() => UNUSED)
    const rungs = RUNGS.filter(([name]) => isUnique || name !== 'Trial run')
    this.ladder.push(...techniquesOf(this, rungs))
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

const upTo = (level: Difficulty) =>
  `A wrong turn reaches up to ${MOST_TILES[level]} tiles, and every branch stops.`

export const PIPES_TECHNIQUES = techniqueList(
  new PipesReasoner(pipesRules.blank(square(2)), { isUnique: true }).ladder,
  {
    'Forced continuation': 'From the source or the drain, only one way leads on.',
    'Short dead end': `A wrong turn stops within ${GLANCE} tiles on every branch, or reaches no more than ${MOST_TILES.easy} in all.`,
    'Trial run':
      'At the last large fork, one turn leads on to complete the route. Used only on a puzzle that is proved unique.',
    'Dead end': upTo('medium'),
    'Long dead end': upTo('hard'),
    Maze: upTo('extreme'),
    'Large maze': `A wrong turn reaches more than ${MOST_TILES.extreme} tiles, and every branch stops.`,
    'Long what-if': 'A turn and the tiles that it forces use up a tile that is needed again.',
  },
)
