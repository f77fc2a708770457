import { KIND_NAMES } from '@shared/kinds'
import { queensFixture } from '../kinds/queens/fixture'

/**
 * For each kind: `bruteForce(puzzle)`, which lists every solution and shares no code with the
 * product; `drafts`, small random boards; and one board for each verdict.
 */
export const FIXTURES = { queens: queensFixture }

export const EACH_KIND = KIND_NAMES.map((kind) => ({ kind, ...FIXTURES[kind] }))
