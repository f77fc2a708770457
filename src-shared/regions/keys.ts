import { ascending, distinct } from '@shared/base/lists'
import { NO_ROLE, type KeyRole } from '@shared/board/key-role'
import { REGIONS_ROLE } from '@shared/board/regions'
import { constraintsRole } from '@shared/constraints/lists'
import { ruleType, type Rule } from '@shared/rules'
import type { Fill } from '@shared/rules/rule'
import { cluesOn, givenValues, type Slot } from './clues'
import { hasNumbers, ruleSetOf, unpaintedOn, type RegionPuzzle } from './puzzle'
import { boardOf } from './ruled-board'
import { rulesKey } from './typed-rules'

type Roles = Record<string, KeyRole<RegionPuzzle>>

const entriesIn = (puzzle: RegionPuzzle, key: Slot['key']) =>
  cluesOn(puzzle).filter((clue) => clue.key === key)

const shareOf = (name: string, items: unknown[]) =>
  items.length > 0 ? `${name} ${items}` : undefined

const listRole = (key: Slot['key'], feature: string): KeyRole<RegionPuzzle> => ({
  fingerprint: (puzzle) =>
    shareOf(
      key,
      entriesIn(puzzle, key).map(({ at, value }) => `${at} ${value}`),
    ),
  features: (puzzle) => [entriesIn(puzzle, key).length > 0 && feature],
})

const GIVEN_CELLS = listRole('givens', 'given or blocked cells')
const CONSTRAINTS = constraintsRole<RegionPuzzle>((puzzle) => boardOf(puzzle).largest())

const BOARD_KEYS: Roles = {
  width: { fingerprint: ({ width }) => width },
  height: NO_ROLE,
  regions: {
    ...REGIONS_ROLE,
    features: (puzzle) => [unpaintedOn(puzzle).length > 0 && 'unpainted cells'],
  },
  holes: {
    fingerprint: ({ holes = [] }) => shareOf('holes', ascending(distinct(holes))),
    features: ({ holes }) => [!!holes?.length && 'holes'],
  },
  clues: listRole('clues', 'clues'),
  rowClues: listRole('rowClues', 'clues in the margin'),
  columnClues: listRole('columnClues', 'clues in the margin'),
  givens: {
    fingerprint: (puzzle) =>
      hasNumbers(puzzle) ? givenValues(puzzle).map(Number) : GIVEN_CELLS.fingerprint(puzzle),
    features: (puzzle) => (!hasNumbers(puzzle) && GIVEN_CELLS.features?.(puzzle)) || [],
  },
}

const FILL_KEYS: Record<Fill, Roles> = {
  shading: { blocked: { fingerprint: () => undefined } },
  numbers: {
    constraints: {
      ...CONSTRAINTS,
      fingerprint: (puzzle) => shareOf('constraints', CONSTRAINTS.fingerprint(puzzle) as string[]),
    },
  },
}

export const keysFor = (fill: Fill): Roles => ({ ...BOARD_KEYS, ...FILL_KEYS[fill] })

const SETTING = { ...NO_ROLE, isSetting: true }

const parametersOf = (rule: Rule) =>
  (['shading', 'numbers'] as const).flatMap((fill) =>
    Object.keys(ruleType(fill, rule)?.fields ?? {}),
  )

export const CUSTOM_KEYS: Roles = {
  ...keysFor('shading'),
  ...FILL_KEYS.numbers,
  name: SETTING,
  wording: SETTING,
  fill: SETTING,
  mark: SETTING,
  rules: {
    isSetting: true,
    fingerprint: (puzzle) => rulesKey(ruleSetOf(puzzle)),
    shownKeys: (rule: Rule) => ['type', ...parametersOf(rule)],
  },
}
