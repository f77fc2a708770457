import { countBits } from '@shared/base/bits'
import type { Finding, Solution } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from './logic'
import type { Judged } from './verdict'

/** What each cell holds across all solutions, as masks with a bit for each value, 0 included. */
export interface Ambiguity {
  /** Values that some solution was seen to have. */
  seen: number[]
  /** Values that were neither seen nor ruled out before the budget ran out. */
  undecided: number[]
  /** True when the solutions are so few that all were listed. */
  isListed?: boolean
  /** For kinds whose cells may be empty: in how many `of` these solutions each is not. */
  usage?: { counts: number[]; of: number; isSample: boolean }
}

export interface Clash {
  /** The puzzle cut down to what clashes. */
  core: Puzzle
  /** The regions, cages, givens or tiles of the core, each with its name. */
  parts: Finding[]
  /** True when dropping any one part was proved to remove the clash. */
  minimal: boolean
  /** In a kind whose rules are a list, the sentences of the fewest that the parts break. */
  rules?: string[]
}

export interface Explanation extends Judged {
  text: string
  ambiguity?: Ambiguity
  clash?: Clash
}

export const unexplained = (stopped: string): Explanation => ({
  verdict: 'unknown',
  text: `Nothing was proved: ${stopped}.`,
})

/** An edited puzzle that is proved unique. */
export interface Suggestion {
  puzzle: Puzzle
  /** The regions that it adds. They have its colours, and the others keep the setter's. */
  added?: number[]
  /** True if it is still a draft, and is only proved to have a solution. */
  isDraft?: boolean
  /** The edit, as an instruction: "Paint r2c3 blue". */
  text: string
  /** The cells that it changes. */
  cells: readonly number[]
  difficulty: Difficulty | null
  score: number | null
  /** Higher for one-cell regions and ragged edges. */
  roughness: number
}

/** The ways in which a puzzle can be tuned. */
export const DIRECTIONS = ['harder', 'easier'] as const
export type Direction = (typeof DIRECTIONS)[number]

export interface Advice {
  /** The best comes first. */
  suggestions: Suggestion[]
  /** What was in the way, when there are none. */
  obstacle?: string
  /** With none, the nearest thing, and a label that says what it gives up. */
  compromise?: { label: string; suggestion: Suggestion }
  /** What the best one had to change, though it was only asked to add. */
  note?: string
  /** While a long search goes on, the share of its work that is spent. */
  searched?: number
}

/** The cells that an overlay marks, and whether every cell was tried. */
export interface MarkedCells {
  cells: number[]
  complete: boolean
  /** The redundant clues, each of which has its first cell marked. */
  clues?: RedundantClue[]
}

/** A clue by its name, and the puzzle without it. */
export interface RedundantClue extends Finding {
  puzzle: Puzzle
}

/** The cells proved to differ among solutions. */
export const varyingCells = ({ seen }: Ambiguity): number[] =>
  seen.flatMap((mask, cell) => (countBits(mask) > 1 ? [cell] : []))

/** With this share of the cells or more left open, marking them would say nothing. */
const NEARLY_ALL = 0.85

export const isBarelyStarted = ({ seen, undecided, isListed }: Ambiguity): boolean =>
  !isListed &&
  seen.filter((mask, cell) => countBits(mask | undecided[cell]) > 1).length >=
    NEARLY_ALL * seen.length

/** What can be said of a list of rules on one board. Each rule is named by its place in the list. */
export interface RuleFindings {
  /** On a board with no solution, the fewest that leave it none. */
  clashing: number[]
  /** Those proved to rule out nothing that the others allow. */
  idle: number[]
}

/** With fewer solutions than this to a blank board, a batch of puzzles repeats its answers. */
export const ENOUGH_ANSWERS = 20

/** The same, however the board is painted. */
export interface GenreFindings {
  contradiction?: { rules: number[]; text: string }
  /** Present if regions alone were not found to be enough. */
  freedom?: string
  /** Present if the blank board has so few solutions that puzzles will share them. */
  narrowness?: string
}

/** A small generated puzzle, which is proved unique. */
export interface Sample {
  puzzle: Puzzle
  solution: Solution
  difficulty: Difficulty | null
}
