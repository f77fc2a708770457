/* How hard each search for a Queens board tries. Work is in a budget's units. */

export const GROWING = {
  /** Guesses for each queen of a random answer. Starting again is quicker than a long search. */
  guesses: 4,
  /** Ways that a region tries to reach a queen. */
  corridors: 6,
  /** Times that the regions spread afresh, each starting from the cells that were left over. */
  passes: 8,
  /** Tries at working holes in, for each row. */
  holeTries: 4,
  /** Answers that a completion tries before it lets the drawn regions grow. */
  sketches: 40,
}

export const HARDENING = {
  /** In cells that easier logic leaves undecided. */
  temperature: 4,
  /** For each cell. Most picks are not on a border, and cost next to nothing. */
  picks: 100,
  /** Work to look for a second solution, before what-ifs are tried. */
  rivalWork: 100_000,
}

/** For each cell. Picks are limited too, as a small board can reach a shape that allows no move. */
export const MUTATING = { moves: 10, picks: 100 }

/* Temperatures and margins are in undecided cells. Patience is in changes with no record, for each row. */

/** A hard board gets twice this patience. */
export const STYLING = { temperature: 2.5, patience: 25 }
/** Regions that follow a picture are first made solvable, and then tidied, which needs a finer touch. */
export const ZONING = {
  solving: { temperature: 1, patience: 60, margin: 0.5 },
  tidying: { temperature: 0.35, patience: 110, margin: 0.1 },
}
