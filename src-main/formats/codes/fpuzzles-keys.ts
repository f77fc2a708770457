import type { Constraint } from '@shared/constraints'
import { isInUse } from '@shared/puzzles/house-rules'
import { quoted } from '../format'

/** What each key of f-puzzles holds: a constraint, a drawing, or a rule that Regent lacks. */

type Type = Constraint['type']

export const SWITCHES = {
  'diagonal-': 'diagonal-down',
  'diagonal+': 'diagonal-up',
  antiknight: 'anti-knight',
  antiking: 'anti-king',
  disjointgroups: 'disjoint-groups',
  nonconsecutive: 'non-consecutive',
} satisfies Record<string, Type>

export const NEGATIVES = { ratio: 'all-black-dots', xv: 'all-xv' } satisfies Record<string, Type>

/** f-puzzles has these two rules, and no name for both. */
export const ALL_DOTS: Type[] = ['non-consecutive', 'all-black-dots']

/** `x` and `v` share a key, and a cage with no sum is among the killer cages. */
export const LISTS = {
  odd: 'odd',
  even: 'even',
  extraregion: 'extra-region',
  killercage: 'plain-cage',
  difference: 'white-dot',
  ratio: 'black-dot',
  xv: 'x',
  quadruple: 'quad',
  thermometer: 'thermo',
  arrow: 'arrow',
  whispers: 'whisper',
  renban: 'renban',
  palindrome: 'palindrome',
  betweenline: 'between',
  regionsumline: 'region-sum',
  slowthermometer: 'slow-thermo',
  entropicline: 'entropic',
  modularline: 'modular',
  zipperline: 'zipper',
  nabner: 'nabner',
  maximum: 'maximum',
  minimum: 'minimum',
  littlekillersum: 'little-killer',
  sandwichsum: 'sandwich',
  xsum: 'x-sum',
  skyscraper: 'skyscraper',
} satisfies Record<string, Type>

export const DIRECTIONS = { UL: [-1, -1], UR: [-1, 1], DL: [1, -1], DR: [1, 1] } as const

export const DRAWING_KEYS = ['line', 'cage', 'text', 'circle', 'rectangle']

/** A drawing that only shows a constraint, to a program that does not know it. */
export const isLookAlike = (drawing: unknown): boolean =>
  ['fromConstraint', 'isNewConstraint', 'fromRangskSolver'].some((mark) => Object(drawing)[mark])

/** What f-puzzles' other keys stand for. Any key that is not listed is named as it is spelt. */
const NAMES = new Map([
  ['clone', 'cloned cells'],
  ['norowcol', 'rows and columns that may repeat (“norowcol”)'],
])

export const FOG_KEYS = ['foglight', 'fogofwar', 'triggereffect']
export const GIVEN_MARKS = ['givenPencilMarks', 'pencilMarks', 'centremarks']

/** Display settings, a player's marks, words shown at the end, and what is kept in some other way. */
const HARMLESS = new Set([
  ...DRAWING_KEYS,
  ...FOG_KEYS,
  ...GIVEN_MARKS,
  ...['solution', 'highlightConflicts', 'disabledlogic', 'truecandidatesoptions'],
  ...['c', 'cArray', 'centerPencilMarks', 'cornerPencilMarks', 'highlight'],
  ...['msgcorrect', 'msgincorrect', 'successMessage'],
])

/** Metadata may have any key, so only those that are known to be rules count. */
export const rulesInMetadata = (metadata: Record<string, unknown>): string[] =>
  Object.entries(metadata).flatMap(([key, value]) =>
    isInUse(value) && value !== 'false' ? (NAMES.get(key) ?? []) : [],
  )

/** The rules among keys that Regent does not read, in words. */
export const rulesAmong = (keys: Record<string, unknown>): string[] =>
  Object.keys(keys)
    .filter((key) => !HARMLESS.has(key) && isInUse(keys[key]))
    .map((key) => NAMES.get(key) ?? `the rule ${quoted(key)}`)
