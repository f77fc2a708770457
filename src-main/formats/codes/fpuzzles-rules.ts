import { isInUse } from '@shared/puzzles/house-rules'
import { quoted } from '../format'
import { DRAWING_KEYS } from './fpuzzles-keys'

/** What f-puzzles' other keys stand for. Any key that is not listed is named as it is spelt. */
const NAMES = new Map(
  Object.entries({
    clone: 'cloned cells',
    norowcol: 'rows and columns that may repeat (“norowcol”)',
  }),
)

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
