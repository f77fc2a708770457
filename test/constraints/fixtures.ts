import fc from 'fast-check'
import { memoize } from '@shared/base/lists'
import { sudokuFixture } from '../kinds/sudoku/fixture'

/** For each type: `examples(size)`, which are random ones, and a naive `holds(constraint, digits, puzzle)`. */
export const TYPES = Object.assign(
  {},
  ...Object.values(import.meta.glob('./*/fixture.ts', { eager: true, import: 'default' })),
)

/** A type that some sizes cannot have says so with `suits(size)`. */
export const typesFor = (size) =>
  Object.keys(TYPES).filter((type) => TYPES[type].suits?.(size) ?? true)

export const meets = (puzzle, digits) =>
  (puzzle.constraints ?? []).every(
    (each) => each.value === null || TYPES[each.type].holds(each, digits, puzzle),
  )

const classicSolutions = memoize((board) => sudokuFixture.bruteForce(JSON.parse(board)))

/** A 6×6 that is cut down to a clash has too many grids to list, so its lines are filled first. */
function byLines(puzzle, limit, [line, ...rest] = puzzle.constraints) {
  if (!line) return sudokuFixture.bruteForce(puzzle, limit)
  const open = line.cells.find((cell) => !puzzle.givens[cell])
  if (open === undefined)
    return meets({ ...puzzle, constraints: [line] }, puzzle.givens)
      ? byLines(puzzle, limit, rest)
      : []
  const found = []
  for (let digit = 1; digit <= puzzle.size && found.length < limit; digit++) {
    const filled = { ...puzzle, givens: puzzle.givens.with(open, digit) }
    found.push(...byLines(filled, limit - found.length, [line, ...rest]))
  }
  return found
}

export function bruteForce(puzzle, limit = Infinity) {
  const { size, givens, regions, cages, constraints = [] } = puzzle
  if (size > 4 && constraints.every(({ type }) => !typesFor(4).includes(type)))
    return byLines({ ...puzzle, constraints }, limit)
  return classicSolutions(JSON.stringify({ size, givens, regions, cages }))
    .filter((digits) => meets(puzzle, digits))
    .slice(0, limit)
}

const digitsOf = (text) => [...text].map(Number)

/** Solved boards. Between them they meet every rule that covers a whole board. */
export const ANSWERS = {
  4: ['1234341221434321', '1234342121434312', '1243341221344321'].map(digitsOf),
  6: ['123456465123312645654312231564546231'].map(digitsOf),
  9: [
    '123456789456789123789123456234567891567891234891234567345678912678912345912345678',
    '123456789785293146469187235938541672612978354547362918396815427254739861871624593',
    '951386427683724159427951386795138642368472915142695738814269573536847291279513864',
  ].map(digitsOf),
}

/** Up to `count` constraints of a type that an answer meets, with the marks that it then needs. */
export function metBy(answer, type, count, seed) {
  const size = Math.sqrt(answer.length)
  const { examples, holds, marksFor } = TYPES[type]
  const marks = (marksFor?.(answer, size) ?? []).filter((mark) =>
    TYPES[mark.type].holds(mark, answer),
  )
  const met = fc
    .sample(fc.noBias(examples(size)), { seed, numRuns: 40 * count })
    .filter((each) => holds(each, answer, { size, constraints: marks }))
  const byPlace = new Map([...marks, ...met.slice(0, count)].map((each) => [placeOf(each), each]))
  return [...byPlace.values()]
}

const placeOf = ({ type, cells }) => (cells ? String(cells.toSorted()) : type)

const withoutRepeats = (constraints) => [
  ...new Map(constraints.map((each) => [JSON.stringify(each), each])).values(),
]

export const boardOf = (answer, isGiven, constraints) => ({
  kind: 'sudoku',
  size: Math.sqrt(answer.length),
  givens: answer.map((digit, cell) => (isGiven(cell) ? digit : 0)),
  constraints: withoutRepeats(constraints),
})

const strays = (size) =>
  fc.array(fc.oneof(...typesFor(size).map((type) => TYPES[type].examples(size))), {
    maxLength: 1,
  })

/** A 4×4, perhaps a jigsaw or a killer, with a random constraint of a type and perhaps another. */
export const smallDraftsWith = (type) =>
  typesFor(4).includes(type) ? fourByFours(type) : clashingDraftsWith(type)

/** For a type that no 4×4 can have: a 6×6 with one more, which its answer need not meet. */
const clashingDraftsWith = (type) =>
  fc.tuple(plantedDraftsWith(type), TYPES[type].examples(6)).map(([puzzle, more]) => ({
    ...puzzle,
    constraints: withoutRepeats([...puzzle.constraints, more]),
  }))

const fourByFours = (type) =>
  fc
    .tuple(sudokuFixture.smallDrafts, TYPES[type].examples(4), strays(4), fc.nat(4))
    .map(([puzzle, own, more, gap]) => ({
      ...puzzle,
      givens: puzzle.givens.map((digit, cell) => (cell % (gap + 1) === 0 ? digit : 0)),
      constraints: withoutRepeats([own, ...more]),
    }))

/** Constraints of a type that one answer meets. That may be a 6×6, since no 4×4 meets some types. */
export const plantedDraftsWith = (type) =>
  fc
    .noBias(
      fc.tuple(
        fc.constantFrom(
          ...(typesFor(4).includes(type) ? ANSWERS[4] : []),
          ...ANSWERS[6],
          ...ANSWERS[6],
        ),
        fc.nat(),
        fc.nat(3),
      ),
    )
    .map(([answer, seed, hidden]) => {
      const size = Math.sqrt(answer.length)
      const asDraft = (mark) =>
        mark.type !== type && seed % 3 === 0 ? { ...mark, value: null } : mark
      const met = metBy(answer, type, 2, seed).map(asDraft)
      const stray = fc.sample(TYPES[type].examples(size), { seed, numRuns: 1 })
      const isGiven = (cell) => (cell + seed) % 5 !== 0 && answer[cell] > 1 + hidden
      return boardOf(answer, isGiven, met.length > 0 ? met : stray)
    })
