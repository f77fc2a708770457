import { isInUse } from '@shared/puzzles/house-rules'
import { quoted } from '../format'

/** These say how the board looks, and only words say what they mean. */
const DRAWINGS = {
  arrows: 'a drawn arrow',
  cage: 'a drawn cage',
  circle: 'a drawn circle',
  line: 'a drawn line',
  lines: 'a drawn line',
  overlays: 'a drawn shape',
  rectangle: 'a drawn rectangle',
  text: 'drawn text',
  underlays: 'a drawn shape',
}

export const isDrawing = (name: string): boolean => Object.values(DRAWINGS).includes(name)

/** What f-puzzles' other keys stand for. Any key that is not listed is named as it is spelt. */
const NAMES = new Map(
  Object.entries({
    ...DRAWINGS,
    centremarks: 'given pencil marks',
    clone: 'cloned cells',
    foglight: 'fog',
    givenPencilMarks: 'given pencil marks',
    maximum: 'a maximum cell',
    minimum: 'a minimum cell',
    norowcol: 'rows and columns that may repeat (“norowcol”)',
    pencilMarks: 'given pencil marks',
    triggereffect: 'fog',
  }),
)

/** Display settings, a player's marks, and words shown at the end. */
const HARMLESS = new Set([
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
