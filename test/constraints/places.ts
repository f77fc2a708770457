import fc from 'fast-check'

/** Random places for a constraint, and a little geometry that owes nothing to the product's. */

export const upTo = (count) => [...Array(count).keys()]
export const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0)
export const allDiffer = (digits) => new Set(digits).size === digits.length

/** Rows and columns between two cells. */
export const gaps = (a, b, size) => [
  Math.abs(Math.floor(a / size) - Math.floor(b / size)),
  Math.abs((a % size) - (b % size)),
]

const known = {}

/** Every pair of cells that is so many rows and columns apart. */
export const pairsApart = (size, ...ways) =>
  (known[`${size} ${ways}`] ??= upTo(size * size).flatMap((a) =>
    upTo(a)
      .filter((b) => ways.map(String).includes(String(gaps(a, b, size))))
      .map((b) => [b, a]),
  ))

export const sideBySide = (size) => pairsApart(size, [0, 1], [1, 0])

export function boxOf(cell, size) {
  const height = size === 9 ? 3 : 2
  const row = Math.floor(cell / size)
  return row - (row % height) + Math.floor((cell % size) / (size / height))
}

const eitherWay = (lists) => fc.constantFrom(...lists, ...lists.map((cells) => cells.toReversed()))

export const edges = (size) => eitherWay(sideBySide(size))

export const areas = (size, maxLength = size) =>
  fc.uniqueArray(fc.nat(size * size - 1), { minLength: 1, maxLength })

/** Random walks of two cells or more. */
export const lines = (size, minLength = 2) =>
  fc
    .tuple(fc.nat(size * size - 1), fc.array(fc.nat(7), { minLength: minLength - 1, maxLength: 4 }))
    .map(([start, turns]) =>
      turns.reduce(
        (cells, turn) => {
          const next = upTo(size * size).filter(
            (cell) => Math.max(...gaps(cell, cells.at(-1), size)) === 1 && !cells.includes(cell),
          )
          return next.length > 0 ? [...cells, next[turn % next.length]] : cells
        },
        [start],
      ),
    )

export const rowsAndColumns = (size) =>
  eitherWay(
    upTo(size).flatMap((i) => [
      upTo(size).map((j) => i * size + j),
      upTo(size).map((j) => j * size + i),
    ]),
  )

export function diagonals(size) {
  const where = (test) =>
    upTo(size * size).filter((cell) => test(Math.floor(cell / size), cell % size))
  return eitherWay(
    upTo(2 * size - 3).flatMap((k) => [
      where((row, column) => row + column === k + 1),
      where((row, column) => row - column === k + 2 - size),
    ]),
  )
}

/** A fixture for a type that is drawn. `test` is given the digits in its cells. */
export const drawn = (type, places, test, keys = () => ({})) => ({
  [type]: {
    examples: (size) =>
      fc
        .record(
          { type: fc.constant(type), cells: places(size), ...keys(size) },
          { noNullPrototype: true },
        )
        .map((each) => JSON.parse(JSON.stringify(each))),
    holds: (constraint, digits, puzzle) =>
      test(
        constraint.cells.map((cell) => digits[cell]),
        constraint,
        puzzle,
      ),
  },
})

/** A fixture for a rule of the whole board. */
export const global = (type, test) => ({
  [type]: {
    examples: () => fc.constant({ type }),
    holds: (_, digits, puzzle) => test(digits, puzzle),
  },
})

/** A fixture for a rule that forbids some neighbours, except where one of `marks` joins them. */
export function negative(type, marks, isForbidden) {
  const offending = (digits, size) =>
    sideBySide(size).filter(([a, b]) => isForbidden(digits[a], digits[b]))
  const isMarked = ([a, b], constraints) =>
    constraints.some(
      ({ type, cells }) => marks.includes(type) && cells.includes(a) && cells.includes(b),
    )
  return {
    [type]: {
      examples: () => fc.constant({ type }),
      holds: (_, digits, { size, constraints }) =>
        offending(digits, size).every((pair) => isMarked(pair, constraints)),
      marksFor: (digits, size) =>
        offending(digits, size).flatMap((cells) => marks.map((type) => ({ type, cells }))),
    },
  }
}

export const sometimes = (...values) => fc.constantFrom(undefined, undefined, ...values)
