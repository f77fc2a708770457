import type { Rule } from '@shared/rules'
import type { Entries, Fill } from '@shared/rules/rule'
import type { Mark } from '@shared/rules/words'

/** All that decides a verdict, and how a shaded cell is drawn. */
export interface RuleSet {
  fill: Fill
  rules: Rule[]
  mark?: Mark
}

export interface NamedRules extends RuleSet {
  name?: string
  /** The setter's own words, which players read in place of the rules' sentences. */
  wording?: string
}

/** How people set a genre. The generator follows these, and no verdict depends on them. */
export interface Customs {
  /** How many cells a region has. */
  sizes: { least: number; usual: number; most: number }
  /** Without this, a region has any compact shape. */
  shape?: 'rectangle' | 'strip'
  /** Whether given digits, or given and blocked cells, are the main clues or only a last resort. */
  givens?: 'usual' | 'rare'
  /** Whether every clue is shown, needed or not. */
  allClues?: boolean
  /** The share of an answer that is shaded, where the rules leave a choice. */
  shading?: number
  /** The side of a new board, if not 8. */
  side?: number
}

/** A tiny puzzle. `regions` and `answer` have a word for each row, and a character for each cell. */
export interface WorkedExample {
  regions: string
  clues?: Entries
  rowClues?: Entries
  columnClues?: Entries
  givens?: Entries
  answer: string
  /** How a solver gets started, in a sentence or two that name no colour. */
  text: string
}

export interface Genre extends RuleSet {
  label: string
  /** Its rules in a few words, for a gallery. */
  summary: string
  customs: Customs
  example: WorkedExample
  /** The version of the pack format that first held it, if that is before 3. */
  since?: 2
}
