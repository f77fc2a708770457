import { claimsOf, gaps, painted, regionDrafts, regionsOf } from '../../families/regions/drafts'

const touch = (a, b, width) => String(gaps(a, b, width).sort()) === '0,1'

function reached(cells, start, width) {
  const found = new Set([start])
  for (const a of found)
    for (const b of [a - 1, a + 1, a - width, a + width])
      if (cells.has(b) && touch(a, b, width)) found.add(b)
  return found
}

const subsets = (cells, size) =>
  size === 0
    ? [[]]
    : cells.flatMap((cell, i) =>
        subsets(cells.slice(i + 1), size - 1).map((rest) => [cell, ...rest]),
      )

/** The distances between its cells tell a shape, however it is turned. */
const shapeOf = (cells, width) =>
  String(
    subsets(cells, 2)
      .map(([a, b]) => Math.hypot(...gaps(a, b, width)))
      .sort(),
  )

/** Each way to shade the `cited` cells within their masks, when any other cell may go either way. */
function* shadings({ width, regions }, masks, cited) {
  const whole = regionsOf({ regions }).filter((cells) =>
    cells.every((cell) => cited.includes(cell)),
  )
  const loose = cited.filter((cell) => !whole.flat().includes(cell))
  const fits = (cells) => (some) =>
    cells.every((cell) => masks[cell] & (some.includes(cell) ? 2 : 1))
  const groups = [
    ...whole.map((cells) => ({
      cells,
      ways: subsets(
        cells.filter((cell) => masks[cell] & 2),
        4,
      )
        .filter(fits(cells))
        .filter((some) => reached(new Set(some), some[0], width).size === 4),
    })),
    ...loose.map((cell) => ({ cells: [cell], ways: [[], [cell]].filter(fits([cell])) })),
  ].sort(
    (a, b) => Math.min(a.ways.length, 2) - Math.min(b.ways.length, 2) || a.cells[0] - b.cells[0],
  )

  function* extend(pieces, open) {
    const shaded = pieces.flat()
    const piece = pieces.at(-1) ?? []
    const isSquare = (cell) =>
      (cell + 1) % width > 0 && [1, width, width + 1].every((step) => shaded.includes(cell + step))
    const isTwin = (other) =>
      other.length === 4 &&
      piece.length === 4 &&
      other.some((a) => piece.some((b) => touch(a, b, width))) &&
      shapeOf(other, width) === shapeOf(piece, width)
    if (shaded.some(isSquare) || pieces.slice(0, -1).some(isTwin)) return
    const joined = reached(open, shaded[0], width)
    if (!shaded.every((cell) => joined.has(cell))) return
    const group = groups[pieces.length]
    if (!group) return yield shaded.sort((a, b) => a - b)
    for (const way of group.ways)
      yield* extend(
        [...pieces, way],
        new Set([...open].filter((cell) => way.includes(cell) || !group.cells.includes(cell))),
      )
  }
  yield* extend([], new Set(regions.keys()))
}

function bruteForce(puzzle, limit = Infinity) {
  const solutions = []
  for (const shaded of shadings(
    puzzle,
    puzzle.regions.map(() => 3),
    [...puzzle.regions.keys()],
  ))
    if (solutions.push(shaded) === limit) break
  return solutions
}

function follows(puzzle, candidates, step) {
  const { cited, denials } = claimsOf(step, candidates)
  return denials.every((masks) => shadings(puzzle, masks, cited).next().done)
}

export const lits = (picture) => painted('lits', picture)

export const litsFixture = {
  bruteForce,
  follows,
  drafts: regionDrafts('lits', 2, 3).filter((draft) => bruteForce(draft, 200).length < 200),
  requests: [
    { size: 5, difficulty: 'easy' },
    { size: 8, height: 6, difficulty: 'medium' },
    { size: 7, difficulty: 'hard' },
  ],
  unique: lits('0111/0001/2001/2222'),
  multiple: lits('0000/0000/1111/1111'),
  none: lits('0011/0011/2222/2222'),
}
