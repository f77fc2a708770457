import type { Solution } from '@shared/board/values'
import type { Example } from '@shared/families/kind'
import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from './logic'

/** The element of a playable page that holds its pack, as JSON. */
export const PACK_ELEMENT_ID = 'pack'

export interface Playable {
  /** Names the board in links and in the browser's storage, so that both outlive a new edition. */
  id: string
  /** The ids under which version 1 progress may be stored. */
  formerIds: string[]
  puzzle: Puzzle
  difficulty?: Difficulty
  /** Present when it is the only one, or the setter's under house rules. */
  solution?: Solution
  /** From `packedPath`. Present when the solution is proved. */
  path?: string
  /** For rules that have no worked example of their own: the place of one among the pack's. */
  exampleAt?: number
}

export interface PlayablePack {
  title: string
  puzzles: Playable[]
  examples: Example<Puzzle>[]
}
