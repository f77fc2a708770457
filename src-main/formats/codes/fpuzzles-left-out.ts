import { distinct } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { isInUse } from '@shared/puzzles/house-rules'
import { placeOf } from './code'
import { DRAWING_KEYS, FOG_KEYS, isLookAlike, LISTS } from './fpuzzles-keys'
import type { Keys } from './fpuzzles-schema'
import { itemsOf } from './link-figures'
import { leftOutAs, type LeftOut } from './linked'

const namesIn = ({ cell, cells, lines }: Keys): string[] =>
  [cell, cells, lines]
    .flat(2)
    .flatMap((name) => (typeof name === 'string' ? name.toLowerCase() : []))

/** SudokuPad cannot draw these lines, and so is given look-alikes. */
const UNDRAWN_LINES =
  'renban whispers regionsumline slowthermometer entropicline modularline zipperline nabner'.split(
    ' ',
  )

/** Each list of drawings, without those that only show a constraint. */
export function ownDrawingsIn(keys: Keys): Record<string, Keys[]> {
  const cellsUnder = (owners: string[]) =>
    new Set(owners.flatMap((key) => itemsOf(keys[key]).flatMap(namesIn)))
  function ownUnder(key: string): Keys[] {
    const covered = cellsUnder(key === 'line' ? UNDRAWN_LINES : Object.keys(LISTS))
    const isCovered = (drawing: Keys) => namesIn(drawing).every((name) => covered.has(name))
    return itemsOf(keys[key]).filter((each) => !isLookAlike(each) || !isCovered(each))
  }
  return Object.fromEntries(DRAWING_KEYS.map((key) => [key, ownUnder(key)]))
}

interface Shown {
  size: number
  cells: Keys[]
  keys: Keys
  /** The entries under a constraint's key that make no constraint, such as a circle with no arrow. */
  idle: Keys[]
  /** Without any, pencil marks are a player's. */
  hasWrittenRules: boolean
}

export function leftOutOf({ size, cells, keys, idle, hasWrittenRules }: Shown): LeftOut[] {
  const marked = cells.flatMap((cell, i) =>
    hasWrittenRules && [cell.centerPencilMarks, cell.cornerPencilMarks].some(isInUse)
      ? placeOf(size, i)
      : [],
  )
  const found = [
    marked.length > 0 && {
      name: `the pencil marks of ${plural(marked.length, 'cell')}`,
      sentence: `The original has small digits in ${listed(marked)}.`,
    },
    idle.length > 0 && {
      name: plural(idle.length, 'drawing with no clue', 'drawings with no clue'),
      sentence: `The original has drawings at ${idle.map((each) => distinct(namesIn(each)).join(' ')).join('; ')}.`,
    },
    isInUse(keys.bgimage) && leftOutAs('a background picture'),
    FOG_KEYS.some((key) => isInUse(keys[key])) && leftOutAs('fog'),
    !hasWrittenRules && isInUse(keys.hidden) && leftOutAs('a hidden cage'),
  ]
  return found.filter((each) => each !== false)
}
