import { areas, sideBySide } from '../places'

const extreme = (type, sign) => ({
  [type]: {
    examples: (size) => areas(size, 4).map((cells) => ({ type, cells })),
    holds({ cells }, digits, { size, constraints = [] }) {
      const isMarked = (cell) =>
        cells.includes(cell) ||
        constraints.some((each) => each.type === type && each.cells.includes(cell))
      return sideBySide(size)
        .flatMap((pair) => [pair, pair.toReversed()])
        .every(([a, b]) => !cells.includes(a) || isMarked(b) || sign * digits[a] > sign * digits[b])
    },
  },
})

export default { ...extreme('maximum', 1), ...extreme('minimum', -1) }
