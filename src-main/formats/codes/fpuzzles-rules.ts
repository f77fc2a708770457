import { quoted } from '../format'

/** What f-puzzles' other keys stand for. Any key that is not listed is named as it is spelt. */
const NAMES = new Map(
  Object.entries({
    arrows: 'an arrow',
    cage: 'a drawn cage',
    circle: 'a drawn circle',
    clone: 'cloned cells',
    foglight: 'fog',
    givenPencilMarks: 'given pencil marks',
    line: 'a drawn line',
    lines: 'a drawn line',
    maximum: 'a maximum cell',
    minimum: 'a minimum cell',
    overlays: 'a drawing',
    rectangle: 'a drawn rectangle',
    text: 'drawn text',
    underlays: 'a drawing',
  }),
)

/** Display settings, a player's marks, and words shown at the end. */
const HARMLESS = new Set([
  ...['solution', 'highlightConflicts', 'disabledlogic', 'truecandidatesoptions'],
  ...['c', 'cArray', 'centerPencilMarks', 'cornerPencilMarks', 'highlight'],
  ...['msgcorrect', 'msgincorrect', 'successMessage'],
])

export const isInUse = (value: unknown) =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value)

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
