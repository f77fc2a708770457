/* How hard each search for a Sudoku tries. Work is in a budget's units. */

export const DIGGING = {
  /** For one proof of uniqueness. A given stays if the proof without it is longer. */
  proofWork: 3000,
  /** Up to this size, such a proof costs far less than solving by logic. */
  largestQuickProof: 9,
  /** For each grid. Most digs miss the difficulty, and the grid is seldom to blame. */
  digs: 6,
}

/** Moving givens or cages about until the solve path meets demands. */
export const STEERING = {
  /** In missed demands. */
  temperature: 0.05,
  /** Changes that may bring no record, before a fresh grid is the better bet. */
  patience: 300,
  /** The most orbits that one change tries to take. */
  orbits: 40,
}

export const CLUEING = {
  /** Clues that are weighed for each that is drawn, and cells that are tried as the start of a line. */
  choices: 4,
  starts: 30,
  /** For another answer, where a clue's images do not fit the present one. */
  answerWork: 20_000,
}

/** Laying out a jigsaw's regions. */
export const LAYING = {
  /** In cells by which a region is too large. */
  temperature: 0.45,
  /** For each cell that may change. */
  picks: 400,
  /** Layouts that are tried for an answer, each of which takes a search. */
  checks: 30,
}
