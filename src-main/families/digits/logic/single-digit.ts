import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { columnsOf, isLine, rowsOf, type Unit } from '@shared/board/units'
import type { Deduction, Removals } from '@main/solving/reasoning'
import { areasOf, type Finder } from './finder'
import { arrow, chainStep, houseLinks, type HouseLink } from './links'
import type { DigitState } from './state'
import { oneOf } from './wording'

/** Patterns in the places of one digit, built on the houses where it has only two. */

const placesText = (state: DigitState, { off, on, house }: HouseLink) =>
  `the ${on.digit} of ${house.name} is at ${oneOf(state, [off.cell, on.cell])}`

/** Two links in the houses `first` and `second`, whose inner ends may share a line. */
type Shape = (first: Unit, second: Unit, endsLineUp: boolean) => boolean

const twoLinks =
  (fits: Shape): Finder =>
  (state, budget) => {
    const { size } = state
    const lineUp = (a: number, b: number) =>
      a % size === b % size || Math.floor(a / size) === Math.floor(b / size)
    for (const links of houseLinks(state, budget)) {
      budget.spend(links.length >> 1)
      for (const a of links) {
        for (const b of links) {
          const [near, far] = [a.on.cell, b.off.cell]
          if (!state.sees(near, far) || !fits(a.house, b.house, lineUp(near, far))) continue
          if (far === a.off.cell || b.on.cell === near || b.on.cell === a.off.cell) continue
          const argument = () =>
            `The ${a.on.digit} of ${a.house.name} is at ${oneOf(state, [a.off.cell, near])}, and ${placesText(state, b)}. Since ${state.spots([near, far])} see each other,`
          const step = chainStep(state, [a, b], argument)
          if (step)
            return {
              ...step,
              figure: () => ({ ...step.figure?.(), areas: areasOf([a.house, b.house]) }),
            }
        }
      }
    }
    return null
  }

export const skyscraper = twoLinks(
  (a, b, endsLineUp) => isLine(a) && a.type === b.type && endsLineUp,
)
export const twoStringKite = twoLinks((a, b) => a.type === 'row' && b.type === 'column')

function rectangleStep(
  state: DigitState,
  area: Unit,
  places: number[],
  link: HouseLink,
): Deduction | null {
  const { off, on, house } = link
  const { size } = state
  const { digit } = on
  const about = 1 << digit
  const [rowAt, columnAt] = [
    (cell: number) => rowsOf(size)[Math.floor(cell / size)],
    (cell: number) => columnsOf(size)[cell % size],
  ]
  const [along, across] = house.type === 'row' ? [rowAt, columnAt] : [columnAt, rowAt]
  const rest = places.filter((cell) => across(cell) !== across(on.cell))
  if (rest.length === 0 || rest.length === places.length) return null
  if (rest.some((cell) => along(cell) !== along(rest[0]))) return null
  if (places.includes(on.cell) || places.includes(off.cell)) return null
  const removed = state.removalsSeeing([off.cell, ...rest], about)
  if (removed.length === 0) return null
  const seen = places.filter((cell) => !rest.includes(cell))
  return {
    cells: distinct([...house.cells, ...area.cells]),
    about,
    removed,
    text: () =>
      `In ${area.name}, ${digit} fits only in ${across(on.cell).name} and ${along(rest[0]).name}, and ${placesText(state, link)}. If it is at ${state.spot(on.cell)}, ${area.name} has it at ${oneOf(state, rest)}. Each case rules ${digit} out of ${state.losers(removed)}.`,
    figure: () => ({
      areas: areasOf([house], [area]),
      marked: [
        ...state.marksOf([on.cell, ...rest], about),
        ...state.marksOf([off.cell, ...seen], about, 1),
      ],
      links: [arrow(off, on, true), ...seen.map((cell) => arrow(on, { cell, digit }, false))],
    }),
  }
}

/** A digit's places in a box lie in one row and one column, and a link in a line ends on one of those. */
export const emptyRectangle: Finder = (state, budget) => {
  for (const [digit, links] of houseLinks(state, budget).entries()) {
    const inLines = links.filter(({ house }) => isLine(house))
    for (const area of inLines.length > 0 ? state.houses : []) {
      if (isLine(area)) continue
      budget.spend(1 + (inLines.length >> 2))
      const places = state.holdersOf(area.cells, 1 << digit)
      for (const link of places.length > 1 ? inLines : []) {
        const step = rectangleStep(state, area, places, link)
        if (step) return step
      }
    }
  }
  return null
}

/** The cells that links join to `start`, in two alternating colours, and the links that were followed. */
function colouringFrom(start: number, links: readonly HouseLink[]) {
  const colourOf = new Map([[start, 0]])
  const followed: HouseLink[] = []
  const colours: number[][] = [[], []]
  for (const [cell, colour] of colourOf) {
    colours[colour].push(cell)
    for (const link of links) {
      if (link.off.cell !== cell || colourOf.has(link.on.cell)) continue
      colourOf.set(link.on.cell, 1 - colour)
      followed.push(link)
    }
  }
  return { colours, followed }
}

/** One of the two colours holds the digit throughout. */
function colourOutcome(state: DigitState, colours: number[][], digit: number) {
  for (const [i, colour] of colours.entries()) {
    const clashing = colour.flatMap((a) =>
      colour.filter((b) => state.sees(a, b)).map((b) => [a, b]),
    )
    if (clashing.length === 0) continue
    const reason = () =>
      `Since ${state.spots(clashing[0])} see each other, no cell of the ${i === 0 ? 'first' : 'second'} set is ${digit}`
    return { removed: state.removalsFrom(colour, 1 << digit), reason }
  }
  const watchers = distinct(colours[0].flatMap((cell) => state.peers[cell])).filter((cell) =>
    colours[1].some((other) => state.sees(cell, other)),
  )
  const removed: Removals = state.removalsFrom(watchers, 1 << digit)
  return { removed, reason: () => `Each case rules ${digit} out of ${state.losers(removed)}` }
}

export const simpleColouring: Finder = (state, budget) => {
  for (const [digit, links] of houseLinks(state, budget).entries()) {
    const coloured = new Set<number>()
    for (const { off } of links) {
      if (coloured.has(off.cell)) continue
      const { colours, followed } = colouringFrom(off.cell, links)
      for (const cell of colours.flat()) coloured.add(cell)
      // Fewer links make a pattern with a simpler name.
      if (followed.length < 3) continue
      budget.spend(2 * followed.length)
      const { removed, reason } = colourOutcome(state, colours, digit)
      if (removed.length === 0) continue
      const about = 1 << digit
      const houses = followed.map(({ house }) => house)
      return {
        cells: distinct(houses.flatMap(({ cells }) => cells)),
        about,
        removed,
        text: () =>
          `The digit ${digit} has just two places in each of ${listed(houses.map(({ name }) => name))}, so it fills either ${state.spots(colours[0])}, or ${state.spots(colours[1])}. ${reason()}.`,
        figure: () => ({
          marked: [...state.marksOf(colours[0], about), ...state.marksOf(colours[1], about, 1)],
          links: followed.map(({ off, on }) => arrow(off, on, true)),
        }),
      }
    }
  }
  return null
}
