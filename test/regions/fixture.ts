import fc from 'fast-check'
import { GENRES, UNNAMED } from '@shared/genres'
import { claimsOf, gaps, regionsOf } from './drafts'
import { choicesOf, fillings, testsOf } from './naive'

const MOST_SOLUTIONS = 60

const setOf = (puzzle) => GENRES[puzzle.kind] ?? puzzle

function answersOf(puzzle, limit) {
  const set = setOf(puzzle)
  const found = []
  for (const values of fillings(testsOf(puzzle, set), choicesOf(puzzle, set)))
    if (found.push(values) === limit) break
  return found
}

export const bruteForce = (puzzle, limit = Infinity) =>
  answersOf(puzzle, limit).map((values) =>
    setOf(puzzle).fill === 'numbers' ? values : [...values.keys()].filter((cell) => values[cell]),
  )

/** Fills only the cited cells, so any other may hold anything. */
export function follows(puzzle, candidates, step) {
  const set = setOf(puzzle)
  const { cited, denials } = claimsOf(step, candidates)
  const [tests, all] = [testsOf(puzzle, set), choicesOf(puzzle, set, false)]
  const fixed = [...all.keys()].filter((cell) => String(all[cell]) === '0' && !cited.includes(cell))
  return denials.every((masks) => {
    const choices = all.map((some, cell) => some.filter((value) => (masks[cell] >> value) & 1))
    return fillings(tests, choices, [...fixed, ...cited]).next().done
  })
}

const rolls = (length) => fc.noBias(fc.array(fc.nat(99), { minLength: length, maxLength: length }))

/** Each cell joins the nearest of a few seeds. Now and then a region is unpainted, or a cell a hole. */
function boardFrom([width, height], seeds, [unpainted, ...holeRolls]) {
  const holes = holeRolls
    .filter((roll) => roll < width * height)
    .slice(0, 2)
    .sort((a, b) => a - b)
  const regions = Array.from({ length: width * height }, (_, cell) => {
    const distances = seeds.map((seed) => gaps(cell, seed, width)).map(([a, b]) => a + b)
    const region = distances.indexOf(Math.min(...distances))
    return region === unpainted >> 1 || holes.includes(cell) ? null : region
  })
  return { width, height, regions, ...(holes.length > 0 && { holes: [...new Set(holes)] }) }
}

/** Clues and givens, nearly all of them true of one answer if there is any. */
function clued(bare, dice) {
  const { fill, rules } = setOf(bare)
  const { width, height, regions, holes = [] } = bare
  const has = (type) => rules.find((rule) => rule.type === type)
  const answers = answersOf(bare, 1 + (dice[0] % 20))
  const answer = answers.at(-1) ?? regions.map((_, cell) => +!holes.includes(cell))
  const cells = [...regions.keys()].filter((cell) => !holes.includes(cell))
  const sumOf = (isIn) => cells.filter(isIn).reduce((sum, cell) => sum + answer[cell], 0)
  const said = (roll, odds, truth) => (roll >= odds ? null : truth + +(roll === 0))
  function clueAt(cell) {
    if (has('clues-shaded') && !answer[cell]) return null
    if (has('neighbour-clues'))
      return sumOf((other) => gaps(cell, other, width).reduce((a, b) => a + b) === 1)
    const own = cells.filter((other) => regions[other] === regions[cell])
    return has('region-clues')?.op === 'product'
      ? own.reduce((product, other) => product * answer[other], 1)
      : sumOf((other) => own.includes(other))
  }
  const puzzle = { ...bare }
  if (has('region-clues') || has('neighbour-clues') || has('clues-shaded'))
    puzzle.clues = regions.map((_, cell) =>
      holes.includes(cell) || clueAt(cell) === null ? null : said(dice[cell + 1], 25, clueAt(cell)),
    )
  if (has('line-clues')) {
    const lineClues = (length, from, lineOf) =>
      Array.from({ length }, (_, i) =>
        said(
          dice[from + i],
          60,
          sumOf((cell) => lineOf(cell) === i),
        ),
      )
    puzzle.rowClues = lineClues(height, 21, (cell) => Math.floor(cell / width))
    puzzle.columnClues = lineClues(width, 26, (cell) => cell % width)
  }
  // Ever more are given, until the solutions are few enough to list.
  for (let odds = dice[31] % 10; ; odds += 15) {
    const given = cells.filter((cell) => dice[32 + cell] < odds)
    const marks =
      fill === 'numbers'
        ? { givens: regions.map((_, cell) => (given.includes(cell) ? answer[cell] : 0)) }
        : {
            givens: given.filter((cell) => answer[cell]),
            blocked: given.filter((cell) => !answer[cell]),
          }
    if (answersOf({ ...puzzle, ...marks }, MOST_SOLUTIONS).length < MOST_SOLUTIONS)
      return { ...puzzle, ...marks }
  }
}

/** With fewer regions, until the rules have room. Some are left as they fall, to have no solution. */
function roomyBoard(head, grid, seeds, gapRolls) {
  const bare = { ...head, ...boardFrom(grid, seeds, gapRolls) }
  const isCramped = setOf(bare).fill === 'shading' && answersOf(bare, 1).length === 0
  return isCramped && seeds.length > 2 && gapRolls[0] % 4 > 0
    ? roomyBoard(head, grid, seeds.slice(1), gapRolls)
    : bare
}

/** Gives or blocks cells until the first solution is the only one. */
function singledOut(board) {
  const [answer, rival] = answersOf(board, 2)
  if (!rival) return board
  const cell = answer.findIndex((value, at) => value !== rival[at])
  const key = answer[cell] ? 'givens' : 'blocked'
  const marks =
    setOf(board).fill === 'numbers'
      ? board.givens.with(cell, answer[cell])
      : [...board[key], cell].sort((a, b) => a - b)
  return singledOut({ ...board, [key]: marks })
}

/** Small random boards. `heads` gives the keys that say what the rules are. */
export const draftsOf = (heads) =>
  fc
    .tuple(
      heads,
      fc.constantFrom([4, 4], [4, 4], [5, 4], [4, 5]),
      fc.noBias(fc.uniqueArray(fc.nat(15), { minLength: 3, maxLength: 7 })),
      rolls(3),
      rolls(52),
    )
    .map(([head, grid, seeds, gapRolls, dice]) => [roomyBoard(head, grid, seeds, gapRolls), dice])
    // To find that the digits of a larger region cannot be placed, every order would be tried.
    .filter(
      ([bare]) =>
        setOf(bare).fill === 'shading' || regionsOf(bare).every(({ length }) => length < 7),
    )
    .map(([bare, dice]) => clued(bare, dice))

/** A fixture for a genre, which needs nothing but its rules. */
export function regionFixture(kind) {
  const { fill, rules, mark } = UNNAMED
  const own = kind === 'custom' && { rules: { fill, rules, mark } }
  const drafts = draftsOf(fc.constant({ kind, ...(own && own.rules) }))
  function withCount(count) {
    for (let seed = 0; ; seed++) {
      const [board] = fc.sample(drafts, { seed, numRuns: 1 })
      if (board.regions.includes(null) || board.width !== board.height) continue
      const solutions = bruteForce(board, 2)
      if (solutions.length === count && solutions.every(({ length }) => length > 0)) return board
    }
  }
  return {
    bruteForce,
    follows,
    drafts,
    requests: [
      { size: 5, difficulty: 'easy', ...own },
      { size: 7, height: own ? 7 : 6, difficulty: 'medium', ...own },
    ],
    none: withCount(0),
    unique: singledOut(withCount(2)),
    multiple: withCount(2),
  }
}
