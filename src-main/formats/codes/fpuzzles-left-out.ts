import { distinct } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { isInUse } from '@shared/puzzles/house-rules'
import { placeOf } from './code'
import { DRAWING_KEYS, isLookAlike, LISTS } from './fpuzzles-keys'

/** What a link shows its players and Regent does not keep. Any of it may be part of a rule. */

type Keys = Record<string, unknown>

export interface LeftOut {
  /** For a warning: "the shading of 2 cells". */
  name: string
  /** For the house rules. */
  sentence: string
}

const itemsOf = (value: unknown): Keys[] => (Array.isArray(value) ? value.map(Object) : [])

const namesIn = ({ cell, cells, lines }: Keys): string[] =>
  [cell, cells, lines]
    .flat(2)
    .flatMap((name) => (typeof name === 'string' ? name.toLowerCase() : []))

/** SudokuPad cannot draw these lines, and so is given look-alikes. */
const UNDRAWN_LINES = ['renban', 'whispers', 'regionsumline']

/** The look-alikes that lie on no constraint, and so are all that there is of one. */
function loneLookAlikes(keys: Keys): Keys[] {
  const cellsUnder = (owners: string[]) =>
    new Set(owners.flatMap((key) => itemsOf(keys[key]).flatMap(namesIn)))
  return DRAWING_KEYS.flatMap((key) => {
    const covered = cellsUnder(key === 'line' ? UNDRAWN_LINES : Object.keys(LISTS))
    return itemsOf(keys[key]).filter(
      (each) => isLookAlike(each) && !namesIn(each).every((name) => covered.has(name)),
    )
  })
}

const drawingsAt = (what: string, drawings: Keys[]): LeftOut[] =>
  drawings.length === 0
    ? []
    : [
        {
          name: plural(drawings.length, `drawing ${what}`, `drawings ${what}`),
          sentence: `The original has drawings at ${drawings.map((each) => distinct(namesIn(each)).join(' ')).join('; ')}.`,
        },
      ]

export interface Shown {
  size: number
  cells: Keys[]
  keys: Keys
  /** The entries under a constraint's key that make no constraint, such as a circle with no arrow. */
  idle: Keys[]
  /** Without any, pencil marks are a player's. */
  hasWrittenRules: boolean
}

export function leftOutOf({ size, cells, keys, idle, hasWrittenRules }: Shown): LeftOut[] {
  const cellsWith = (...names: string[]) =>
    cells.flatMap((cell, i) => (names.some((name) => isInUse(cell[name])) ? placeOf(size, i) : []))
  const shaded = cellsWith('c', 'cArray')
  const marked = hasWrittenRules ? cellsWith('centerPencilMarks', 'cornerPencilMarks') : []
  const inCells = (what: string, places: string[], sentence: string) =>
    places.length > 0
      ? [
          {
            name: `${what} of ${plural(places.length, 'cell')}`,
            sentence: `${sentence} ${listed(places)}.`,
          },
        ]
      : []
  const picture = {
    name: 'a background picture',
    sentence: 'The original has a background picture.',
  }
  return [
    ...inCells('the shading', shaded, 'The original has shading in'),
    ...inCells('the pencil marks', marked, 'The original has small digits in'),
    ...drawingsAt('with no clue', idle),
    ...drawingsAt('with no constraint', loneLookAlikes(keys)),
    ...(isInUse(keys.bgimage) ? [picture] : []),
  ]
}
