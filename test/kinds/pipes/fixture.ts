import fc from 'fast-check'
import { SHAPES } from '@shared/kinds/pipes/shapes'

const MOVES = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] }
const BACK = { N: 'S', E: 'W', S: 'N', W: 'E' }

/** Follows every route, and shares no code with the solvers. */
function bruteForce({ width, height, tiles, source, drain }, limit = Infinity) {
  const routes = []
  function follow(x, y, entry, route) {
    const cell = y * width + x
    if (x < 0 || y < 0 || x >= width || y >= height || route.includes(cell)) return
    for (const exit of Object.keys(MOVES)) {
      if (routes.length >= limit) return
      if (exit === entry || !['?', exit === BACK[entry] ? 'I' : 'L'].includes(tiles[cell])) continue
      if (cell === drain.cell && exit === drain.side) routes.push([...route, cell])
      else follow(x + MOVES[exit][0], y + MOVES[exit][1], BACK[exit], [...route, cell])
    }
  }
  follow(source.cell % width, Math.floor(source.cell / width), source.side, [])
  return routes
}

export const draftsUpTo = (max, signs = 'LLLLLLLLLLLLIIIIII.') =>
  fc.noBias(
    fc.tuple(fc.integer({ min: 2, max }), fc.integer({ min: 2, max })).chain(([width, height]) => {
      const end = fc.tuple(fc.constantFrom(...'NESW'), fc.nat(99)).map(([side, along]) => {
        const x = { W: 0, E: width - 1 }[side] ?? along % width
        const y = { N: 0, S: height - 1 }[side] ?? along % height
        return { cell: y * width + x, side }
      })
      const cells = width * height
      const tiles = fc.string({
        unit: fc.constantFrom(...signs),
        minLength: cells,
        maxLength: cells,
      })
      return fc
        .tuple(tiles, end, end)
        .map(([tiles, source, drain]) => ({ kind: 'pipes', width, height, tiles, source, drain }))
    }),
  )

/** Water runs from the top right to the bottom left. */
export function pipes(picture) {
  const rows = picture.split('/')
  const [width, height] = [rows[0].length, rows.length]
  const source = { cell: width - 1, side: 'N' }
  return {
    kind: 'pipes',
    width,
    height,
    tiles: rows.join(''),
    source,
    drain: { cell: width * (height - 1), side: 'S' },
  }
}

/** Outside the parts any tile will do, and there are too many routes for the brute force. */
function solvableWith(puzzle, parts) {
  const { width, height, source, drain } = puzzle
  const kept = parts.flatMap(({ cells }) => cells)
  const steps = (cell, entry) =>
    Object.keys(MOVES).flatMap((exit) => {
      const fits = !kept.includes(cell) || puzzle.tiles[cell] === (exit === BACK[entry] ? 'I' : 'L')
      if (exit === entry || !fits) return []
      if (cell === drain.cell && exit === drain.side) return [null]
      const [x, y] = [(cell % width) + MOVES[exit][0], Math.floor(cell / width) + MOVES[exit][1]]
      return x < 0 || y < 0 || x >= width || y >= height ? [] : [[y * width + x, BACK[exit]]]
    })
  const mayArrive = (step, used, seen = new Set()) =>
    !step ||
    (!used.includes(step[0]) &&
      seen.size < seen.add(String(step)).size &&
      steps(...step).some((next) => mayArrive(next, used, seen)))
  const arrives = (step, used) =>
    !step ||
    (mayArrive(step, used) && steps(...step).some((next) => arrives(next, [...used, step[0]])))
  return arrives([source.cell, source.side], [])
}

const shapeOf = (sides) => SHAPES.findIndex((shape) => sides.every((side) => shape.includes(side)))

/**
 * Follows the water from an end, over laid tiles and the cited ones. A step stands if, from one end,
 * water that goes against it can neither finish nor reach another tile. A trial run stands if water
 * that goes with it can finish.
 */
function follows(puzzle, candidates, { technique, cells, placed, removed }) {
  const { width, height, tiles, source, drain } = puzzle
  const cited = new Set(cells)
  const isLaid = (cell) => !(candidates[cell] & 1)
  function getsOut([from, to], [cell, allowed], mustFinish) {
    const used = new Set()
    function flows(x, y, entry) {
      const here = y * width + x
      if (x < 0 || y < 0 || x >= width || y >= height || used.has(here) || tiles[here] === '.')
        return false
      if (!cited.has(here) && !isLaid(here)) return !mustFinish
      used.add(here)
      const open = candidates[here] & (here === cell ? allowed : ~0)
      const does = Object.keys(MOVES).some(
        (exit) =>
          exit !== entry &&
          (open >> shapeOf([entry, exit])) & 1 &&
          ((here === to.cell && exit === to.side) ||
            flows(x + MOVES[exit][0], y + MOVES[exit][1], BACK[exit])),
      )
      used.delete(here)
      return does
    }
    return flows(from.cell % width, Math.floor(from.cell / width), from.side)
  }
  if (technique === 'Trial run')
    return placed.every(([cell, shape]) => getsOut([source, drain], [cell, 1 << shape], true))
  const isBarred = (loss) => !getsOut([source, drain], loss) || !getsOut([drain, source], loss)
  return removed.every(isBarred)
}

export const pipesFixture = {
  bruteForce,
  follows,
  solvableWith,
  drafts: draftsUpTo(7),
  smallDrafts: draftsUpTo(5),
  requests: ['easy', 'medium', 'hard', 'extreme', 'insane'].map((difficulty) => ({
    size: 10,
    difficulty,
  })),
  unique: pipes('LIL/I../I..'),
  multiple: pipes('LLLL/LLLL/LLLL/LLLL/LLLL'),
  none: pipes('III/III/III'),
}
