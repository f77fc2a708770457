import { distinct } from '@shared/base/lists'
import type { Figure } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction } from '@main/solving/reasoning'
import { OFF_BOARD, type Way } from '../gates'
import { closing, forks, turned } from './forks'
import type { Position } from './position'
import type { Words } from './words'

/** Wrong turns too large to explore branch by branch are judged by walks, which may reuse a tile. */

const MIDDLING_SIZE = 100

const cellsAt = (gates: number[]) =>
  distinct(gates.flatMap((gate) => (gate === OFF_BOARD ? [] : gate >> 2)))

/** The tiles that take water at these gates. */
const tilesAt = (position: Position, gates: number[]) =>
  cellsAt(gates.filter((gate) => position.waysAt(gate).length > 0))

const outlined = (cells: number[]): Figure => ({ areas: [{ cells, group: 0 }] })

const effortOver = ({ length }: number[]) => 0.75 + (0.24 * length) / (length + MIDDLING_SIZE)

export function deadWalks(position: Position, words: Words, budget: Budget): Deduction | null {
  for (const [from, way] of forks(position)) {
    const gates = position.deadWalks(from, way, budget)
    if (!gates) continue
    const tiles = tilesAt(position, gates)
    return {
      ...closing(way, cellsAt(gates)),
      text: () => words.deadWalks(from, way, tiles.length),
      figure: () => ({ ...outlined(tiles), trial: [turned(way)] }),
      effort: effortOver(tiles),
    }
  }
  return null
}

/** Lays a way and what must follow it, until its own tiles cut it off. */
export function whatIf(position: Position, words: Words, budget: Budget): Deduction | null {
  for (const [from, way] of forks(position)) {
    const trial = position.copy()
    const laid: Way[] = []
    const explored: number[][] = []
    for (let ways = [way]; ways.length === 1;) {
      trial.lay(...turned(ways[0]))
      laid.push(ways[0])
      const tip = trial.tip(from)
      if (tip === OFF_BOARD) break
      ways = trial.waysAt(tip).filter((onward) => {
        const gates = trial.deadWalks(from, onward, budget)
        if (gates) explored.push(gates)
        return !gates
      })
      if (ways.length > 0) continue
      const gates = [tip, ...explored.flat()]
      const tiles = tilesAt(position, gates)
      return {
        ...closing(way, cellsAt([...laid.map(({ gate }) => gate), ...gates])),
        text: () => words.whatIf(from, laid, tip >> 2),
        figure: () => ({ ...outlined(tiles), trial: laid.map(turned), failure: [tip >> 2] }),
        effort: effortOver(tiles),
      }
    }
  }
  return null
}
