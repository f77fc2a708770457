/* The rulebook, written out plainly. It shares no code with the product. */

const range = (length, first = 0) => Array.from({ length }, (_, i) => first + i)
const total = (numbers) => numbers.reduce((a, b) => a + b, 0)
const pairsOf = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]))

function geometryOf({ width, height, regions, holes = [] }) {
  const cells = range(width * height).filter((cell) => !holes.includes(cell))
  const [row, column] = [(cell) => Math.floor(cell / width), (cell) => cell % width]
  const gap = (a, b) => [Math.abs(row(a) - row(b)), Math.abs(column(a) - column(b))]
  const touch = (a, b) => total(gap(a, b)) === 1
  const rows = range(height).map((y) => cells.filter((cell) => row(cell) === y))
  const columns = range(width).map((x) => cells.filter((cell) => column(cell) === x))
  const regionOf = (cell) =>
    regions[cell] === null ? [] : cells.filter((other) => regions[other] === regions[cell])
  const isWall = (a, b) =>
    touch(a, b) && ![null, regions[a]].includes(regions[b]) && regions[a] !== null
  return {
    cells,
    gap,
    touch,
    regionOf,
    isWall,
    row: rows,
    column: columns,
    region: cells.filter((cell) => regionOf(cell)[0] === cell).map(regionOf),
    pairs: pairsOf(cells),
    blocks: range(width * (height - 1))
      .filter((cell) => column(cell) < width - 1)
      .map((cell) =>
        [cell, cell + 1, cell + width, cell + width + 1].filter((each) => cells.includes(each)),
      ),
    runs: [...rows, ...columns]
      .flatMap((line) => pairsOf(range(line.length + 1)).map(([from, to]) => line.slice(from, to)))
      .filter((run) => run.every((cell, i) => i === 0 || touch(run[i - 1], cell))),
  }
}

const MOVES = {
  side: ([a, b]) => a + b === 1,
  corner: ([a, b]) => a === 1 && b === 1,
  knight: ([a, b]) => a * b === 2,
  diagonal: ([a, b]) => a === b,
}

/** A value that is not chosen yet is undefined. Each test fails only if no choice could pass it. */
export function testsOf(puzzle, { fill, rules }) {
  const board = geometryOf(puzzle)
  const { cells, gap, touch, regionOf, isWall, pairs } = board
  const { clues = [], rowClues = [], columnClues = [] } = puzzle
  const hue = (name) => (name === 'shaded' ? 1 : 0)
  const clued = cells.filter((cell) => typeof clues[cell] === 'number')
  const lines = [
    ...rowClues.map((clue, i) => [board.row[i], clue]),
    ...columnClues.map((clue, i) => [board.column[i], clue]),
  ].filter(([, clue]) => clue !== null)

  const whenFull = (scope, holds) => ({
    scope,
    holds: (values) => scope.some((cell) => values[cell] === undefined) || holds(values),
  })
  const held = (values, scope) => scope.map((cell) => values[cell])
  const shadedIn = (values, scope) => scope.filter((cell) => values[cell] === 1)
  const counting = (scope, min, max, value = 1) => ({
    scope,
    holds: (values) =>
      held(values, scope).filter((each) => each === value).length <= max &&
      held(values, scope).filter((each) => each !== 1 - value).length >= min,
  })
  const joined = (scope, value, isLink) => ({
    scope,
    holds(values) {
      const sure = scope.filter((cell) => values[cell] === value)
      const reached = new Set(sure.slice(0, 1))
      for (const a of reached)
        for (const b of scope) if (values[b] !== 1 - value && isLink(a, b)) reached.add(b)
      return sure.every((cell) => reached.has(cell))
    },
  })
  const differing = (some, areClose = () => true) =>
    some.map(([a, b]) =>
      whenFull(
        [a, b],
        (values) => !values[a] || values[a] !== values[b] || !areClose(values[a], a, b),
      ),
    )
  const borders = pairsOf(board.region)
    .map(([a, b]) => [a, b, a.flatMap((x) => b.filter((y) => touch(x, y)).map((y) => [x, y]))])
    .filter(([, , walls]) => walls.length > 0)
  const unlike = (measure, isAlways) =>
    borders.map(([a, b, walls]) =>
      whenFull([...a, ...b], (values) => {
        const applies = isAlways || walls.some((wall) => shadedIn(values, wall).length === 2)
        return !applies || measure(shadedIn(values, a)) !== measure(shadedIn(values, b))
      }),
    )
  // Up to five cells, the distances between them tell a shape.
  const shape = (some) =>
    `${some.length} ${some.map((a) => String(some.map((b) => gap(a, b).sort()).sort())).sort()}`
  const apart = ({ by }) => differing(pairs.filter(([a, b]) => MOVES[by](gap(a, b))))
  const totalling = (scope, clue, op) =>
    whenFull(scope, (values) =>
      op === 'product'
        ? held(values, scope).reduce((a, b) => a * b, 1) === clue
        : total(held(values, scope)) === clue,
    )
  const regionClues = clued.filter((cell) => regionOf(cell).length > 0)

  const shading = {
    count: ({ per, min = 0, max = Infinity }) =>
      board[per].filter(({ length }) => length > 0).map((scope) => counting(scope, min, max)),
    'region-clues': () =>
      regionClues.map((cell) => counting(regionOf(cell), clues[cell], clues[cell])),
    'neighbour-clues': () =>
      clued.map((cell) =>
        counting(
          cells.filter((other) => touch(cell, other)),
          clues[cell],
          clues[cell],
        ),
      ),
    'line-clues': () => lines.map(([scope, clue]) => counting(scope, clue, clue)),
    'clues-shaded': () => clued.map((cell) => counting([cell], 1, 1)),
    apart,
    'apart-across-walls': () => differing(pairs.filter(([a, b]) => isWall(a, b))),
    connected: (rule) => [
      joined(
        cells,
        hue(rule.cells),
        (a, b) => touch(a, b) || (rule.corners && MOVES.corner(gap(a, b))),
      ),
    ],
    'connected-in-region': () => board.region.map((scope) => joined(scope, 1, touch)),
    'no-square': (rule) => board.blocks.map((scope) => counting(scope, 0, 3, hue(rule.cells))),
    'max-run': (rule) =>
      board.runs
        .filter(({ length }) => length === rule.length + 1)
        .map((scope) => counting(scope, 0, rule.length, hue(rule.cells))),
    dominoes: () =>
      cells.map((cell) => {
        const ring = counting(
          cells.filter((other) => touch(cell, other)),
          1,
          1,
        )
        return {
          scope: [cell, ...ring.scope],
          holds: (values) => values[cell] !== 1 || ring.holds(values),
        }
      }),
    rectangles: () =>
      board.blocks.map((scope) =>
        whenFull(scope, (values) => shadedIn(values, scope).length !== 3),
      ),
    'whole-regions': () =>
      board.region
        .flatMap(pairsOf)
        .map(([a, b]) => whenFull([a, b], (values) => values[a] === values[b])),
    'one-wall': () =>
      board.runs
        .filter((run) => run.filter((cell, i) => i > 0 && isWall(run[i - 1], cell)).length > 1)
        .map((scope) => counting(scope, 1, Infinity)),
    'counts-differ': ({ where }) => unlike(({ length }) => length, where === 'regions-touch'),
    'shapes-differ': () => unlike(shape, false),
    'sizes-differ': () =>
      differing(
        pairs.filter(
          ([a, b]) =>
            gap(a, b).includes(0) &&
            regionOf(a).length > 0 &&
            regionOf(a).length === regionOf(b).length,
        ),
      ),
  }

  const numbers = {
    'one-to-size': () => differing(board.region.flatMap(pairsOf)),
    latin: () => differing(pairs.filter(([a, b]) => gap(a, b).includes(0))),
    apart,
    ripple: () =>
      differing(
        pairs.filter(([a, b]) => gap(a, b).includes(0)),
        (digit, a, b) => total(gap(a, b)) <= digit,
      ),
    stacked: () =>
      pairs
        .filter(([a, b]) => b === a + puzzle.width && regionOf(a).includes(b))
        .map(([a, b]) => whenFull([a, b], (values) => values[a] > values[b])),
    'consecutive-regions': () =>
      board.region.flatMap((scope) =>
        pairsOf(scope).map(([a, b]) =>
          whenFull(
            [a, b],
            (values) => values[a] !== values[b] && Math.abs(values[a] - values[b]) < scope.length,
          ),
        ),
      ),
    'region-clues': ({ op }) =>
      regionClues.map((cell) => totalling(regionOf(cell), clues[cell], op)),
    'line-clues': () => lines.map(([scope, clue]) => totalling(scope, clue)),
  }

  const rising = (puzzle.constraints ?? []).flatMap(({ type, cells: line }) =>
    pairsOf(type === 'greater' ? line.toReversed() : line)
      .filter(([a, b]) => Math.abs(line.indexOf(a) - line.indexOf(b)) === 1)
      .map(([a, b]) =>
        whenFull([a, b], (values) => !values[a] || !values[b] || values[a] < values[b]),
      ),
  )
  return [...rules.flatMap((rule) => ({ shading, numbers })[fill][rule.type](rule)), ...rising]
}

/** What each cell may hold, before the givens or with them. */
export function choicesOf(puzzle, { fill, rules }, hasGivens = true) {
  const { cells, regionOf } = geometryOf(puzzle)
  const { givens = [], blocked = [] } = hasGivens ? puzzle : {}
  const isLatin = rules.some(({ type }) => type === 'latin')
  return puzzle.regions.map((_, cell) => {
    if (!cells.includes(cell)) return [0]
    if (fill === 'shading')
      return givens.includes(cell) ? [1] : blocked.includes(cell) ? [0] : [0, 1]
    const digits = range(isLatin ? Math.max(puzzle.width, puzzle.height) : regionOf(cell).length, 1)
    return digits.length === 0
      ? [0]
      : digits.filter((digit) => !givens[cell] || givens[cell] === digit)
  })
}

/** Every way to choose for the cells in `order`, taking next one with few choices and many dead ends. */
export function* fillings(tests, choices, order = [...choices.keys()]) {
  const [values, deadEnds] = [[], choices.map(() => 1)]
  const testsAt = choices.map((_, cell) => tests.filter(({ scope }) => scope.includes(cell)))
  function passing(cell) {
    const some = choices[cell].filter((value) => {
      values[cell] = value
      return testsAt[cell].every(({ holds }) => holds(values))
    })
    values[cell] = undefined
    return some
  }
  function* extend(left) {
    if (left.length === 0) return yield [...values]
    let best
    for (const cell of left) {
      const some = passing(cell)
      const cost = some.length < 2 ? 0 : some.length / deadEnds[cell]
      if (!best || cost < best.cost) best = { cell, some, cost }
      if (some.length === 0) deadEnds[cell]++
      if (cost === 0) break
    }
    for (const value of best.some) {
      values[best.cell] = value
      yield* extend(left.filter((cell) => cell !== best.cell))
    }
    values[best.cell] = undefined
  }
  if (tests.every(({ holds }) => holds(values))) yield* extend(order)
}
