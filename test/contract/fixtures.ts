import fc from 'fast-check'
import { CONSTRAINTS } from '@shared/constraints'
import { KIND_NAMES } from '@shared/kinds'

const kinds = import.meta.glob('../kinds/*/fixture.ts', { eager: true })
const constraints = Object.assign(
  {},
  ...Object.values(
    import.meta.glob('../constraints/*/fixture.ts', { eager: true, import: 'default' }),
  ),
)

function required(fixture, name) {
  if (!fixture) throw new Error(`There is no test fixture for ${name}`)
  return fixture
}

/**
 * For each kind: `bruteForce(puzzle, limit?)`, which lists every solution and shares no code with the
 * product; `follows(puzzle, candidates, step)`, which checks a step from the cells that it cites;
 * `drafts`, small random boards; and one board for each verdict.
 */
export const FIXTURES = Object.fromEntries(
  KIND_NAMES.map((kind) => [
    kind,
    required(kinds[`../kinds/${kind}/fixture.ts`]?.[`${kind}Fixture`], kind),
  ]),
)

export const EACH_KIND = KIND_NAMES.map((kind) => ({ name: kind, kind, ...FIXTURES[kind] }))

/** The Sudokus that meet every constraint, by each fixture's own `holds(constraint, digits, size)`. */
function bruteForce(puzzle, limit = Infinity) {
  const meets = (digits) =>
    (puzzle.constraints ?? []).every((each) =>
      constraints[each.type].holds(each, digits, puzzle.size),
    )
  return FIXTURES.sudoku.bruteForce(puzzle).filter(meets).slice(0, limit)
}

/** Sudoku with a constraint, of which `examples` are random ones for a 4×4, and perhaps another. */
function constrainedFixture({ type }) {
  const { examples } = required(constraints[type], type)
  const others = fc.oneof(...Object.values(constraints).map((each) => each.examples))
  const drafts = fc
    .tuple(FIXTURES.sudoku.smallDrafts, examples, fc.array(others, { maxLength: 1 }), fc.nat(4))
    .map(([puzzle, own, more, gap]) => ({
      ...puzzle,
      givens: puzzle.givens.map((digit, cell) => (cell % (gap + 1) === 0 ? digit : 0)),
      constraints: [own, ...more.filter((each) => JSON.stringify(each) !== JSON.stringify(own))],
    }))
  const boards = fc
    .sample(drafts, { seed: 1, numRuns: 400 })
    .filter(({ regions, cages }) => !regions && !cages)
  const [none, unique, multiple] = [0, 1, 2].map((count) =>
    boards.find((board) => bruteForce(board, 2).length === count),
  )
  return {
    name: `sudoku with ${type}`,
    kind: 'sudoku',
    bruteForce,
    follows: FIXTURES.sudoku.follows,
    drafts,
    requests: [],
    none,
    unique,
    multiple,
  }
}

/** Every kind, and Sudoku with every constraint. */
export const EACH_RULE = [...EACH_KIND, ...CONSTRAINTS.map(constrainedFixture)]
