/** What one key of a puzzle means to the code that serves every kind. */
export interface KeyRole<P> {
  /**
   * Its share of the duplicate fingerprint, in which labels such as region numbers do not show. A
   * player's progress is kept under that, so a new key has no share, undefined, until it is used.
   */
  fingerprint(puzzle: P): unknown
  /** What it holds beyond the plainest board. A format refuses each one that it does not name. */
  features?(puzzle: P): (string | false | undefined)[]
  /** The keys that players may see of an object in its value. Without this, they see none. */
  shownKeys?(part: object): readonly string[]
  /** Players see nothing of it. */
  isPrivate?: boolean
  /** It is chosen for the whole board, and lies on no cell. */
  isSetting?: boolean
  /** The same of one item, in a list that holds drawn ones too. */
  isSettingItem?(item: object): boolean
}

/** For a key that changes no solution, or that another key's role covers. */
export const NO_ROLE: KeyRole<unknown> = { fingerprint: () => '' }
