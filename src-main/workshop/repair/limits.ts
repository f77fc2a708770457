/*
 * How hard the co-author tries. Work is in a budget's units of about a microsecond, and not in
 * time, so that a seed gives the same advice on any machine. Cost is in strokes.
 */

/** For one question about one board. If it takes more, the board is passed over or the point let go. */
export const ASKING = {
  /** Counting its solutions, or grading it. */
  work: 500_000,
  /** The same for a board that is one of a great many. */
  glanceWork: 50_000,
  /** Finding why it is impossible, which takes many counts. */
  clashWork: 1_000_000,
}

/** For any search to find its first board, after which the setter has waited long enough. */
export const FIRST_FIND = {
  work: 40_000_000,
  /** A design may leave nothing to find, and this leaves time to look for a compromise. */
  designWork: 5_000_000,
  /** For a style or for one compromise, where there is something else to fall back on. */
  optionWork: 2_500_000,
}

export const STROKES = {
  /** For trying them all, as one step of a longer search. */
  work: 500_000,
  /** The solutions that show which cells are worth trying. */
  solutions: 30,
  /** With more solutions than this, no one clue will be enough. */
  hopeless: 300,
}

export const NARROWING = {
  /** Solutions are counted this far. Beyond it, so many are drawn at random instead. */
  counted: 150,
  sampled: 16,
  /** Cells whose edits are compared at each step. */
  breadth: 4,
  /** Steps that may leave no fewer solutions, before the answer is given up. */
  setbacks: 20,
  /** For taking back needless changes afterwards. */
  pruningWork: 2_000_000,
}

export const REPAIRING = {
  /** For each method. A try that runs out of work doubles that of the next. */
  tries: 120,
  firstTryWork: 300_000,
  /** A draft's completion has this head start, before anything drawn is changed. */
  headStart: 50_000,
  /** For cheaper repairs once there is one: this, or twice what that one took. */
  polishingWork: 1_000_000,
  /** A repair that costs no more than this is not worth rebuilding. */
  cheap: 4,
  /** How much more than the cheapest another may cost, and still be worth showing. */
  slack: 2,
}

/** Small fixes to a board that is half drawn. */
export const FIXING = {
  work: 4_000_000,
  strokes: 4,
  /** Boards that still clash and are edited further, after each stroke. */
  breadth: 6,
}

/** Each stage has less than the last, since its fault matters less. */
export const FINISHING = {
  /** For any one stage, so that a small board's tries end long before its work does. */
  tries: 300,
  /** For a presentable board of the difficulty asked. */
  levelWork: 4_000_000,
  /** For one with fewer clues, and again for one that follows a style more closely. */
  thinningWork: 1_000_000,
  thinningTries: 12,
  tidyingWork: 300_000,
}

export const TUNING = {
  /** Single edits that are graded, and the most that one may cost. */
  edits: 150,
  editCost: 2.5,
  /** Tries at redrawing a board that no single edit makes easier. */
  redrawings: 60,
  /** For each way of reaching the next level. After `usualWork`, any result will do. */
  work: 6_000_000,
  usualWork: 1_500_000,
  /** Suggestions that make a choice. */
  enough: 3,
}

/** Walks towards a solve path that meets demands. */
export const STEERING = {
  work: 25_000_000,
  /** Edits for each cell that may bring no record, before a walk is given up. */
  patience: 6,
  /** In missed demands. It is low, as one edit seldom moves the path far. */
  temperature: 0.03,
  /** The first walk may cost this much, and each later one this much more. */
  firstCost: 6,
  moreCost: 2.5,
}
