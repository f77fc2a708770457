import { listOf, SLOT_KEYS, cellsAt, withClues } from '@shared/regions/clues'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import type { Change } from '@main/interfaces/repairer'
import { nounOf, placeOf, typeOf } from '../explainer'

export function clueChanges(before: RegionPuzzle, after: RegionPuzzle): Change<RegionPuzzle>[] {
  return SLOT_KEYS.flatMap((key) => {
    const isSame = before[key] === after[key] && before.blocked === after.blocked
    if (isSame) return []
    const olds = listOf(before, key)
    return listOf(after, key).flatMap((value, at) => {
      const old = olds[at]
      if (value === old) return []
      const clue = { key, at, value: old ?? value ?? 0 }
      const [noun, place] = [nounOf(before, clue), placeOf(before, clue)]
      const now =
        key === 'givens' && value !== null
          ? nounOf(before, { key, at, value }).replace(/^the (?=\d)/, '')
          : value
      const [verb, what] =
        old === null
          ? ['add', `${noun.replace(/^the (?=\d)/, 'the digit ')} to ${place}`]
          : value === null
            ? ['remove', `${noun} from ${place}`]
            : ['change', `${noun} in ${place} to ${now}`]
      return {
        text: `${verb} ${what}`,
        verb,
        noun: typeOf(before, clue),
        cells: cellsAt(before, clue),
        weight: 1,
        undo: (edited: RegionPuzzle) => withClues(edited, [{ key, at, value: old }]),
      }
    })
  })
}
