import { cellName, neighbourTable } from '@shared/base/grid'
import { regionUnits, type Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { SHADED_PER_REGION, type Norinori } from '@shared/kinds/norinori'
import {
  countAs,
  IS_EMPTY,
  IS_OPEN,
  IS_SHADED,
  NO_REMOVALS,
  settling,
  widened,
} from '@main/families/shading/rules'
import type { Removals } from '@main/solving/reasoning'
import type { StepRule } from '@main/solving/rule-reasoner'

/** What follows from each region having two shaded cells. */

const MOST_WAYS_NAMED = 4

export const regionCounts = (puzzle: Norinori): StepRule[] =>
  regionUnits(puzzle).map(({ name, cells }) => ({
    cells,
    reason: `${name} has just two shaded cells`,
    argument: (_, [[, lost]]) =>
      `${name} ${lost === IS_SHADED ? 'has its two shaded cells' : 'has only two cells that can be shaded'}`,
    removals(candidates) {
      const shaded = countAs(candidates, cells, IS_SHADED)
      const room = cells.length - countAs(candidates, cells, IS_EMPTY)
      if (shaded > SHADED_PER_REGION || room < SHADED_PER_REGION) return null
      if (shaded === SHADED_PER_REGION) return settling(candidates, cells, IS_EMPTY)
      return room === SHADED_PER_REGION ? settling(candidates, cells, IS_SHADED) : NO_REMOVALS
    },
  }))

/** Two cells of a region to shade, and the dominoes that they are then sure to be in. */
interface Way {
  pair: Cells
  dominoes: Cells[]
}

function regionWays(puzzle: Norinori, { name, cells }: Unit): StepRule {
  const neighbours = neighbourTable(puzzle)

  function waysIn(candidates: Int32Array): Way[] {
    const isClear = (cell: number, partner: number) =>
      neighbours[cell].every((next) => next === partner || candidates[next] !== IS_SHADED)
    const canPair = (a: number, b: number) =>
      candidates[b] !== IS_EMPTY && isClear(a, b) && isClear(b, a)
    const open = cells.filter((cell) => candidates[cell] !== IS_EMPTY)
    const shaded = countAs(candidates, cells, IS_SHADED)
    const abroad = open.map((cell) =>
      neighbours[cell]
        .filter((next) => !cells.includes(next) && canPair(cell, next))
        .map((next) => [cell, next]),
    )
    const ways: Way[] = []
    open.forEach((a, i) => {
      for (let j = i + 1; j < open.length; j++) {
        const pair = [a, open[j]]
        if (countAs(candidates, pair, IS_SHADED) < shaded) continue
        if (!neighbours[a].includes(open[j])) {
          if (abroad[i].length > 0 && abroad[j].length > 0)
            ways.push({
              pair,
              dominoes: [abroad[i], abroad[j]].flatMap((each) => (each.length === 1 ? each : [])),
            })
        } else if (canPair(a, open[j])) ways.push({ pair, dominoes: [pair] })
      }
    })
    return ways
  }

  const shades = ({ pair, dominoes }: Way, cell: number) =>
    pair.includes(cell) || dominoes.some((domino) => domino.includes(cell))
  const empties = (way: Way, cell: number) =>
    !shades(way, cell) &&
    (cells.includes(cell) ||
      way.dominoes.some(([a, b]) => neighbours[cell].includes(a) || neighbours[cell].includes(b)))

  const near = widened(widened(cells, neighbours), neighbours)
  return {
    cells: near,
    reason: `${name} has two shaded cells, each with a partner`,
    focus: () => cells,
    argument(candidates) {
      const ways = waysIn(candidates).map(({ pair }) =>
        pair.map((cell) => cellName(puzzle, cell)).join(' with '),
      )
      return ways.length > MOST_WAYS_NAMED
        ? `the ${ways.length} ways to shade two cells of ${name}, each with room for a partner, agree on this`
        : `for both to have room for a partner, the shaded cells of ${name} can only be ${ways.join(', or ')}`
    },
    removals(candidates) {
      if (countAs(candidates, cells, IS_SHADED) >= SHADED_PER_REGION) return NO_REMOVALS
      const ways = waysIn(candidates)
      if (ways.length === 0) return null
      const removed: Removals = []
      for (const cell of near) {
        if (candidates[cell] !== IS_OPEN) continue
        if (ways.every((way) => shades(way, cell))) removed.push([cell, IS_EMPTY])
        else if (ways.every((way) => empties(way, cell))) removed.push([cell, IS_SHADED])
      }
      return removed
    },
  }
}

export const waysInRegions = (puzzle: Norinori): StepRule[] =>
  regionUnits(puzzle).map((region) => regionWays(puzzle, region))
