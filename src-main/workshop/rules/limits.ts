/* How far the help with rules goes. Work is in a budget's units, for each cell of the board. */

/** Small puzzles that show how rules play. */
export const SAMPLES = {
  work: 50_000,
  /** The gallery starts at the first side, and tries so many on which the rules may be obeyed. */
  side: 6,
  largestSide: 14,
  sides: 4,
}

export const FINDINGS = {
  /** A rule is idle only if all the solutions without it can be listed. */
  listed: 300,
  /** Squares that are tried, from the smallest up, before rules are said to clash everywhere. */
  sides: 9,
  /** For a board of a sample's size that is unique by its regions alone. */
  trialWork: 25_000,
}
