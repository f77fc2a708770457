/* How hard the search for a region puzzle tries. Work is in a budget's units. */

/** Painting a board so that it has an answer. */
export const TILING = {
  /** Regions laid for each cell, before the tiling is given up. */
  regions: 12,
  /** Misses at a nook before a region beside it is taken up, and before the strain there is full. */
  takingUp: 3,
  straining: 24,
  /** In the search for an answer near the last. Another change is cheaper than a long search. */
  deadEnds: 12,
}

/** Changing it until logic solves it. Temperature and margin are in cells that logic leaves open. */
export const SETTLING = {
  temperature: 0.7,
  margin: 0.5,
  /** Moves for each cell that may set no record. Fewer will do where givens can finish the job. */
  patience: { alone: 4, withGivens: 2.5 },
}

/** Wandering on until it is hard enough. Clueing is slow, so each round makes many moves first. */
export const HARDENING = { rounds: 25, moves: 12 }

/** Listing a few solutions, to see where they differ or what a clue could say. */
export const LISTING = { rivals: 8, work: 30_000 }

/** For proving that no board can meet a request. Failing that, the search is simply tried. */
export const REFUSING_WORK = 2_000_000
