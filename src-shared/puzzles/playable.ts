import type { Solution } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'

/** The element of a playable page that holds its pack, as JSON. */
export const PACK_ELEMENT_ID = 'pack'

export interface Playable {
  /** Names the board in the browser's storage, so that progress outlives a new edition. */
  id: string
  puzzle: Puzzle
  /** Present when it is the only one. */
  solution?: Solution
}

export interface PlayablePack {
  title: string
  puzzles: Playable[]
}
