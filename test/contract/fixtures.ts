import fc from 'fast-check'
import { CONSTRAINTS } from '@shared/constraints'
import { KIND_NAMES, TUNED_KINDS } from '@shared/kinds'
import {
  bruteForce,
  plantedDraftsWith,
  smallDraftsWith,
  TYPES,
  typesFor,
} from '../constraints/fixtures'
import { GENRES } from '@shared/genres'
import { bruteForce as fillRegions, draftsOf, regionFixture } from '../regions/fixture'
import { samples } from '../support/samples'

const kinds = import.meta.glob('../kinds/*/fixture.ts', { eager: true })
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
    TUNED_KINDS.includes(kind)
      ? required(kinds[`../kinds/${kind}/fixture.ts`]?.[`${kind}Fixture`], kind)
      : regionFixture(kind),
  ]),
)

/** `runs` scales the number of random cases. */
export const EACH_KIND = KIND_NAMES.map((kind) => ({
  name: kind,
  kind,
  // The genres share their code, and there are fourteen of them.
  runs: (all) => samples(TUNED_KINDS.includes(kind) ? all : Math.ceil(all / 6)),
  ...FIXTURES[kind],
}))

function constrainedFixture({ type }) {
  required(TYPES[type], type)
  const smallDrafts = smallDraftsWith(type)
  const boards = [smallDrafts, plantedDraftsWith(type)]
    .flatMap((drafts) => fc.sample(drafts, { seed: 1, numRuns: 60 }))
    .filter(({ regions, cages }) => !regions && !cages)
  const [none, multiple] = [0, 2].map((count) =>
    required(
      boards.find((board) => bruteForce(board, 2).length === count),
      `${type} with ${count} solutions`,
    ),
  )
  const solvable = boards.find(
    (board) => board.constraints.every(({ value }) => value !== null) && bruteForce(board, 1)[0],
  )
  const [answer] = bruteForce(solvable, 1)
  const unique = answer.reduce(
    (board, digit, cell) =>
      bruteForce(board).some((other) => other[cell] !== digit)
        ? { ...board, givens: board.givens.with(cell, digit) }
        : board,
    solvable,
  )
  return {
    name: `sudoku with ${type}`,
    kind: 'sudoku',
    bruteForce,
    follows: FIXTURES.sudoku.follows,
    drafts: fc.oneof(smallDrafts, plantedDraftsWith(type)),
    smallDrafts,
    requests: [],
    // The types share their solvers, and there are thirty of them.
    runs: (all) => samples(Math.ceil(all / 6)),
    none,
    unique,
    multiple,
  }
}

/** Every kind, and Sudoku with every constraint. */
export const EACH_RULE = [...EACH_KIND, ...CONSTRAINTS.map(constrainedFixture)]

export const ANY_CONSTRAINT = {
  name: 'sudoku with any constraint',
  bruteForce,
  drafts: fc.oneof(...typesFor(4).map(smallDraftsWith)),
}

export const ANY_GENRE = {
  name: 'any genre',
  bruteForce: fillRegions,
  drafts: draftsOf(fc.constantFrom(...Object.keys(GENRES)).map((kind) => ({ kind }))),
}
