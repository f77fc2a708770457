import fc from 'fast-check'
import { claimsOf, gaps, painted, regionDrafts, regionsOf } from '../regions/drafts'

const MOST_SOLUTIONS = 60

/** A fixture for a kind in which equal digits that are `tooClose(rows, columns, digit)` clash. */
export function numberingFixture(kind, tooClose, pictures) {
  /** Fills some cells from their choices, the one with fewest first. It knows only that digits clash. */
  function* fillings({ width, regions }, choices, cells, digits = choices.map(() => 0)) {
    if (cells.length === 0) return yield digits
    const cell = cells.reduce((a, b) => (choices[b].length < choices[a].length ? b : a))
    const rest = cells.filter((other) => other !== cell)
    for (const digit of choices[cell]) {
      const left = [...choices]
      for (const other of rest)
        if (regions[other] === regions[cell] || tooClose(...gaps(cell, other, width), digit))
          left[other] = left[other].filter((each) => each !== digit)
      const lacksDigit = (own) =>
        own.every((each) => each === cell || rest.includes(each) || digits[each]) &&
        new Set(own.flatMap((each) => (each === cell ? digit : digits[each] || left[each]))).size <
          own.length
      if (!regionsIn(regions).some(lacksDigit))
        yield* fillings({ width, regions }, left, rest, digits.with(cell, digit))
    }
  }

  const known = new WeakMap()
  const regionsIn = (regions) =>
    known.get(regions) ?? known.set(regions, regionsOf({ regions })).get(regions)

  const choicesOf = ({ regions }, isOpen) =>
    regions.map((region, cell) =>
      regions
        .filter((each) => each === region)
        .map((_, i) => i + 1)
        .filter((digit) => isOpen(cell, digit)),
    )

  function bruteForce(puzzle, limit = Infinity) {
    const choices = choicesOf(puzzle, (cell, digit) => [0, digit].includes(puzzle.givens[cell]))
    const solutions = []
    for (const digits of fillings(puzzle, choices, regionsOf(puzzle).flat()))
      if (solutions.push(digits) === limit) break
    return solutions
  }

  function follows(puzzle, candidates, step) {
    const { cited, denials } = claimsOf(step, candidates)
    const cells = cited.filter((cell) => puzzle.regions[cell] !== null)
    return denials.every(
      (masks) =>
        fillings(
          puzzle,
          choicesOf(puzzle, (cell, digit) => (masks[cell] >> digit) & 1),
          cells,
        ).next().done,
    )
  }

  // Most random givens come from a solution, where there is one.
  const drafts = fc
    .tuple(
      regionDrafts(kind, 3, 4),
      fc.noBias(fc.array(fc.nat(39), { minLength: 20, maxLength: 20 })),
    )
    .map(([board, rolls]) => {
      const blank = { ...board, givens: board.regions.map(() => 0) }
      const [answer = blank.givens] = bruteForce(blank, 1)
      return {
        ...board,
        givens: answer.map((digit, cell) => (rolls[cell] === 0 ? 2 : rolls[cell] < 22 ? digit : 0)),
      }
    })
    .filter((draft) => bruteForce(draft, MOST_SOLUTIONS).length < MOST_SOLUTIONS)

  const boardOf = ([regions, givens]) =>
    painted(kind, regions, {
      givens: [...givens.replaceAll('/', '')].map((sign) => Number(sign) || 0),
    })
  return {
    bruteForce,
    follows,
    drafts,
    requests: [
      { size: 5, difficulty: 'easy' },
      { size: 9, height: 6, difficulty: 'medium', symmetry: 'rotational' },
      { size: 7, difficulty: 'hard', maxRegion: 7 },
      { size: 8, difficulty: 'extreme' },
    ],
    ...Object.fromEntries(
      Object.entries(pictures).map(([verdict, picture]) => [verdict, boardOf(picture)]),
    ),
  }
}
