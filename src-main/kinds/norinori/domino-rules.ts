import { cellName, cellsOf, neighbourTable, touchTable } from '@shared/base/grid'
import {
  countAs,
  IS_EMPTY,
  IS_OPEN,
  IS_SHADED,
  NO_REMOVALS,
  perGrid,
  settling,
} from '@main/families/shading/rules'
import type { StepRule } from '@main/solving/rule-reasoner'

/** What follows from each shaded cell having one partner, whatever the regions. */

export const finishedDominoes = perGrid((grid) => {
  const neighbours = neighbourTable(grid)
  return cellsOf(grid).flatMap((a) =>
    neighbours[a]
      .filter((b) => b > a)
      .map((b): StepRule => {
        const around = [...neighbours[a], ...neighbours[b]].filter(
          (cell) => cell !== a && cell !== b,
        )
        return {
          cells: [a, b, ...around],
          reason: `nothing shaded touches a domino at ${cellName(grid, a)} and ${cellName(grid, b)}`,
          argument: () =>
            `the shaded ${cellName(grid, a)} and ${cellName(grid, b)} make a whole domino`,
          focus: () => [a, b],
          removals(candidates) {
            if (candidates[a] !== IS_SHADED || candidates[b] !== IS_SHADED) return NO_REMOVALS
            return countAs(candidates, around, IS_SHADED) > 0
              ? null
              : settling(candidates, around, IS_EMPTY)
          },
        }
      }),
  )
})

export const onlyPartners = perGrid((grid) =>
  neighbourTable(grid).map((beside, cell): StepRule => ({
    cells: [cell, ...beside],
    reason: `a shaded ${cellName(grid, cell)} needs a partner`,
    argument: () => `the shaded ${cellName(grid, cell)} has only one neighbour left to pair with`,
    focus: () => [cell],
    removals(candidates) {
      if (candidates[cell] !== IS_SHADED) return NO_REMOVALS
      const partners = beside.length - countAs(candidates, beside, IS_EMPTY)
      return partners > 1
        ? NO_REMOVALS
        : partners === 1
          ? settling(candidates, beside, IS_SHADED)
          : null
    },
  })),
)

export const misfits = perGrid((grid) =>
  neighbourTable(grid).map((beside, cell): StepRule => {
    const isAlone = (candidates: Int32Array) =>
      countAs(candidates, beside, IS_EMPTY) === beside.length
    return {
      cells: [cell, ...beside],
      reason: `a shaded ${cellName(grid, cell)} would need exactly one shaded neighbour`,
      argument: (candidates) =>
        `shaded, ${cellName(grid, cell)} would ${isAlone(candidates) ? 'have no neighbour to pair with' : 'touch more than one shaded cell'}`,
      removals: (candidates) =>
        candidates[cell] === IS_OPEN &&
        (isAlone(candidates) || countAs(candidates, beside, IS_SHADED) > 1)
          ? [[cell, IS_SHADED]]
          : NO_REMOVALS,
    }
  }),
)

export const sharedNeighbours = perGrid((grid) => {
  const neighbours = neighbourTable(grid)
  return neighbours.map((beside, cell): StepRule => {
    const partnersIn = (candidates: Int32Array) =>
      beside.filter((next) => candidates[next] !== IS_EMPTY)
    return {
      cells: [cell, ...touchTable(grid)[cell]],
      reason: `the shaded ${cellName(grid, cell)} pairs with a cell beside that one`,
      argument(candidates, [[corner]]) {
        const [first, second] = partnersIn(candidates).map((next) => cellName(grid, next))
        return `the shaded ${cellName(grid, cell)} pairs with either ${first} or ${second}, and both touch ${cellName(grid, corner)}`
      },
      focus: () => [cell],
      removals(candidates) {
        const [first, second, third] = candidates[cell] === IS_SHADED ? partnersIn(candidates) : []
        if (second === undefined || third !== undefined) return NO_REMOVALS
        return settling(
          candidates,
          neighbours[first].filter((next) => neighbours[second].includes(next)),
          IS_EMPTY,
        )
      },
    }
  })
})
