import type { Solution, Values } from '@shared/board/values'
import type { Example } from '@shared/families/kind'
import type { Puzzle } from '@shared/kinds'
import type { Difficulty, PlayerPosition } from './logic'

/** The element of a playable page that holds its pack, as JSON. */
export const PACK_ELEMENT_ID = 'pack'

/** The one that holds the script of the worker that finds hints. */
export const HINTS_ELEMENT_ID = 'hints'

export interface HintRequest {
  puzzle: Puzzle
  answer: Values
  position: PlayerPosition
  /** Whether sentences name regions by their letters. */
  letters: boolean
}

export interface Playable {
  /** Names the puzzle in links and in the browser's storage, so that both outlive a correction. */
  id: string
  /** Changes with the board. A page of version 2 had this for its id. */
  board: string
  /** The ids under which version 1 progress may be stored. */
  formerIds: string[]
  puzzle: Puzzle
  difficulty?: Difficulty
  /** Present when it is the only one, or the setter's under house rules. */
  solution?: Solution
  /** True when it is proved to be the only one, and so can be hinted at. */
  isProved?: boolean
  /** For rules that have no worked example of their own: the place of one among the pack's. */
  exampleAt?: number
}

export interface Site {
  /** A data URL. */
  logo?: string
  address?: string
  description?: string
  link?: { text: string; href: string }
}

export interface PlayablePack {
  title: string
  site: Site
  puzzles: Playable[]
  examples: Example<Puzzle>[]
}
