import { filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Budget } from '@main/solving/budget'
import { Position } from '../../logic/position'
import { randomAnswer } from '../answers'
import { step, type Figure } from './figure'

/** A band of cells, in order along it, that is cut across into regions. */
export interface Lane {
  cells: number[]
  /** It is never cut, so that it carries the pattern. */
  isWhole?: boolean
  /** Its last cell is beside its first. */
  isLoop?: boolean
}

/** A region starts here, and runs to the next cut. */
interface Cut {
  lane: number
  at: number
}

function painted(size: number, lanes: Lane[], cuts: Cut[]): number[] {
  const regions = filled(size * size, -1)
  lanes.forEach(({ cells, isLoop }, lane) => {
    const own = range(cuts.length)
      .filter((region) => cuts[region].lane === lane)
      .sort((a, b) => cuts[a].at - cuts[b].at)
    let region = own[isLoop ? own.length - 1 : 0]
    cells.forEach((cell, at) => {
      while (own.length > 0 && cuts[own[0]].at <= at) region = own.shift() ?? region
      regions[cell] = region
    })
  })
  return regions
}

/** Cuts between the queens of a random answer, since most other ways to cut leave no solution. */
function cutsRoundAnswer(size: number, lanes: Lane[], random: Random, budget: Budget) {
  const regions = filled<number | null>(size * size, null)
  lanes.forEach(({ cells, isWhole }, lane) => {
    if (isWhole) for (const cell of cells) regions[cell] = lane
  })
  const answer = randomAnswer(Position.of({ kind: 'queens', size, regions }), random, budget)
  if (!answer) return null
  const cuts = lanes.map(({ cells }, lane) => {
    const queens = range(cells.length).filter((at) => answer.includes(cells[at]))
    return queens.map((at, i) => ({ lane, at: i && at - random.below(at - queens[i - 1]) }))
  })
  if (cuts.some((own) => own.length === 0)) return null
  return [...cuts.map((own) => own[0]), ...cuts.flatMap((own) => own.slice(1))]
}

/** The lanes, which cover the board, cut into `size` regions. Each lane starts with the region of its own number. */
export function cutLanes(
  size: number,
  lanes: Lane[],
  random: Random,
  budget: Budget,
): Figure | null {
  const lengths = lanes.map(({ cells, isWhole }) => (isWhole ? 0 : cells.length))
  const anywhere = (): Cut => {
    const lane = random.weighted(range(lanes.length), (each) => lengths[each])
    return { lane, at: random.below(lengths[lane]) }
  }
  // The first cuts are one to a lane, and stay in it.
  const figure = (cuts: Cut[]): Figure => ({
    regions: painted(size, lanes, cuts),
    changed() {
      const movable = range(cuts.length).filter(
        (i) => i >= lanes.length || (lanes[i].isLoop && !lanes[i].isWhole),
      )
      if (movable.length === 0) return figure(cuts)
      const i = random.pick(movable)
      const { lane, at } = cuts[i]
      const slid = { lane, at: (at + step(random) + lengths[lane]) % lengths[lane] }
      return figure(cuts.with(i, i >= lanes.length && random.chance(0.4) ? anywhere() : slid))
    },
  })
  const cuts = cutsRoundAnswer(size, lanes, random, budget)
  return cuts && figure(cuts)
}
