import fc from 'fast-check'
import { QUEEN } from '@shared/kinds/queens/schema'

/** `board('AABB/..CC/…')`, where a dot is unpainted. */
export function board(picture, extra = {}) {
  const rows = picture.split('/')
  const regions = [...rows.join('')].map((letter) =>
    letter === '.' ? null : letter.charCodeAt(0) - 65,
  )
  return { kind: 'queens', size: rows.length, regions, ...extra }
}

export const stripes = (size, extra = {}) => ({
  kind: 'queens',
  size,
  regions: Array.from({ length: size * size }, (_, cell) => Math.floor(cell / size)),
  ...extra,
})

/** Tries every cell both ways, and shares no code with the solvers. */
function bruteForce({ size, regions, stars = 1, givens = [], blocked = [] }, limit = Infinity) {
  const row = (cell) => Math.floor(cell / size)
  const column = (cell) => cell % size
  const sharing = (queens, keyOf, cell) => queens.filter((q) => keyOf(q) === keyOf(cell)).length
  const touch = (a, b) => Math.abs(row(a) - row(b)) < 2 && Math.abs(column(a) - column(b)) < 2
  const isRegionFull = (queens, cell) => sharing(queens, (q) => regions[q], cell) === stars
  const solutions = []
  function extend(cell, queens) {
    if (queens.length < row(cell) * stars || solutions.length >= limit) return
    if (cell === size * size) {
      if (regions.every((region, i) => region === null || isRegionFull(queens, i)))
        solutions.push(queens)
      return
    }
    const fits =
      sharing(queens, row, cell) < stars &&
      sharing(queens, column, cell) < stars &&
      !queens.some((queen) => touch(queen, cell))
    if (fits && !blocked.includes(cell)) extend(cell + 1, [...queens, cell])
    if (!givens.includes(cell)) extend(cell + 1, queens)
  }
  extend(0, [])
  return solutions
}

/**
 * Looks for queens that go against the step and still fill every unit that it cites whole. Of the
 * other units it knows only that they must not be overfilled.
 */
function follows({ size, regions, stars = 1 }, candidates, { cells, removed }) {
  const all = regions.map((_, cell) => cell)
  const keys = [(cell) => Math.floor(cell / size), (cell) => cell % size, (cell) => regions[cell]]
  const units = keys.flatMap((keyOf) =>
    [...new Set(all.map(keyOf))].flatMap((key) =>
      key === null ? [] : [all.filter((cell) => keyOf(cell) === key)],
    ),
  )
  const touch = (a, b) => keys.slice(0, 2).every((keyOf) => Math.abs(keyOf(a) - keyOf(b)) < 2)
  const whole = units.filter((unit) => unit.every((cell) => cells.includes(cell)))
  const need = (unit, queens) => stars - queens.filter((queen) => unit.includes(queen)).length
  const canJoin = (queens, cell) =>
    !queens.some((queen) => touch(queen, cell)) &&
    units.every((unit) => !unit.includes(cell) || need(unit, queens) > 0)
  function canFill(queens, free) {
    const open = free.filter((cell) => canJoin(queens, cell))
    const [tightest] = whole
      .filter((unit) => need(unit, queens) > 0)
      .map((unit) => open.filter((cell) => unit.includes(cell)))
      .sort((a, b) => a.length - b.length)
    const after = (i) => open.filter((cell) => !tightest.slice(0, i).includes(cell))
    return !tightest || tightest.some((cell, i) => canFill([...queens, cell], after(i)))
  }
  const queens = cells.filter((cell) => candidates[cell] === 1 << QUEEN)
  const free = cells.filter((cell) => (candidates[cell] >> QUEEN) & 1)
  return removed.every(([cell, lost]) =>
    (lost >> QUEEN) & 1
      ? !(canJoin(queens, cell) && canFill([...queens, cell], free))
      : !canFill(
          queens,
          free.filter((other) => other !== cell),
        ),
  )
}

const damagedStripes = (size, stars) => {
  const cell = fc.nat(size * size - 1)
  const rarely = fc.oneof(
    { arbitrary: fc.constant([]), weight: 3 },
    fc.array(cell, { maxLength: 3 }),
  )
  const stroke = fc.tuple(cell, fc.option(fc.nat(size - 1), { freq: 8 }))
  return fc
    .record({
      strokes: fc.array(stroke, { maxLength: 3 * size, size: 'max' }),
      missing: fc.option(fc.nat(size - 1), { freq: 2 }),
      givens: rarely,
      blocked: rarely,
    })
    .map(({ strokes, missing, givens, blocked }) => {
      const { regions, ...rest } = stripes(size, { stars, givens, blocked })
      for (const [at, region] of strokes) regions[at] = region
      return { ...rest, regions: regions.map((region) => (region === missing ? null : region)) }
    })
}

export const queensFixture = {
  bruteForce,
  follows,
  drafts: fc.oneof(
    {
      arbitrary: fc.integer({ min: 1, max: 7 }).chain((size) => damagedStripes(size, 1)),
      weight: 12,
    },
    damagedStripes(8, 2),
  ),
  requests: [
    { size: 4, difficulty: 'easy' },
    { size: 6, difficulty: 'medium', method: 'mutate' },
    { size: 8, difficulty: 'hard' },
    { size: 9, difficulty: 'extreme' },
    { size: 8, difficulty: 'insane' },
    { size: 16, difficulty: 'medium' },
    { size: 10, difficulty: 'medium', stars: 2 },
    { size: 9, difficulty: 'hard', stars: 2 },
  ],
  unique: board('AAAA/ABBB/CCCC/DDDD'),
  multiple: stripes(4),
  none: board('ABCC/CCCC/CCCC/DDDD'),
}
