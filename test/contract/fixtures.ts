import { KIND_NAMES } from '@shared/kinds'
import { kenkenFixture } from '../kinds/kenken/fixture'
import { pipesFixture } from '../kinds/pipes/fixture'
import { queensFixture } from '../kinds/queens/fixture'
import { sudokuFixture } from '../kinds/sudoku/fixture'

/**
 * For each kind: `bruteForce(puzzle, limit?)`, which lists every solution and shares no code with the
 * product; `drafts`, small random boards; and one board for each verdict.
 */
export const FIXTURES = {
  queens: queensFixture,
  kenken: kenkenFixture,
  sudoku: sudokuFixture,
  pipes: pipesFixture,
}

export const EACH_KIND = KIND_NAMES.map((kind) => ({ kind, ...FIXTURES[kind] }))
