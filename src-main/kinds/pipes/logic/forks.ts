import { cheapest, distinct } from '@shared/base/lists'
import type { Candidate } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction } from '@main/solving/reasoning'
import type { Way } from '../gates'
import { ENDS, shapeOfWay, type From, type Position } from './position'
import type { Words } from './words'

/** The sizes of dead end that belong to a level: more tiles than `easier`, up to `most`. */
export interface Band {
  easier: number
  most: number
}

export type Finder = (
  position: Position,
  words: Words,
  budget: Budget,
  band: Band,
) => Deduction | null

export const turned = (way: Way): Candidate => [way.gate >> 2, shapeOfWay(way)]

/** Every way on from either end. */
export const forks = (position: Position): [From, Way][] =>
  ENDS.flatMap((from) => position.waysAt(position.tip(from)).map((way): [From, Way] => [from, way]))

export const closing = (way: Way, cells: number[]): Pick<Deduction, 'cells' | 'removed'> => ({
  cells: distinct([way.gate >> 2, ...cells]),
  removed: [[way.gate >> 2, 1 << shapeOfWay(way)]],
})

/** Explores the smallest wrong turn at either end. */
export const deadEnd: Finder = (position, words, budget, { easier, most }) => {
  const found = forks(position).flatMap(([from, way]) => {
    const explored = position.deadEnd(from, way, most, budget)
    return explored ? { from, way, explored } : []
  })
  const smallest = cheapest(found, ({ explored }) => explored.tiles.length)
  if (!smallest) return null
  const { from, way, explored } = smallest
  const { tiles, stops, longest } = explored
  const size = Math.min((tiles.length - easier) / (most - easier), 1)
  return {
    ...closing(way, [...tiles, ...stops.map((stop) => words.stopOf(stop))]),
    text: () => words.deadEnd(from, way, explored),
    figure: () => ({
      areas: [{ cells: tiles, group: 0 }],
      trial: longest.map(turned),
      failure: longest.slice(-1).map((stop) => words.stopOf(stop)),
    }),
    effort: 0.75 * size + (0.2 * stops.length) / (stops.length + most / 2),
  }
}

/**
 * A player need not explore the last large wrong turn: the other way leads on to the end. That
 * settles the fork only in a puzzle with one route.
 */
export const trialRun: Finder = (position, words, budget, { most }) => {
  for (const [from, first] of forks(position)) {
    const run: Way[] = []
    const taken = new Set<number>()
    for (let ways = [first]; ways.length === 1;) {
      const [way] = ways
      run.push(way)
      taken.add(way.gate >> 2)
      if (position.arrives(from, way)) {
        return {
          cells: [...taken],
          placed: [turned(first)],
          text: () => words.trialRun(from, run),
          effort: 0.3 + (0.4 * run.length) / (run.length + 30),
        }
      }
      const next = position.after(way)
      ways = taken.has(next >> 2) ? [] : position.waysAt(next)
      ways = ways.filter((onward) => !position.deadEnd(from, onward, most, budget, taken))
    }
  }
  return null
}
