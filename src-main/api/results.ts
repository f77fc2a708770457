import type { ToneName } from '@shared/draw/tones'
import type { NamedRules } from '@shared/genres/genre'
import type { KindName, Puzzle as AnyPuzzle } from '@shared/kinds'
import type { Verification } from '@shared/lab/verify'
import type { Clash, Explanation } from '@shared/puzzles/advice'
import type { TextFormat } from '@shared/puzzles/format-names'
import type { Difficulty, Grade, TechniqueEntry } from '@shared/puzzles/logic'
import type { GroundName } from '@shared/puzzles/looks'
import type { EngineName, Judgement } from '@shared/puzzles/verdict'
import type { KindOptions as AnyOptions } from '@shared/puzzles/generation'

/* The shapes that the library and `--json` share. The published types spell each of these out. */

export type Puzzle = AnyPuzzle
export type Kind = KindName
export type Format = TextFormat
export type Engine = EngineName
export type Level = Difficulty
export type Technique = TechniqueEntry
export type KindOptions = AnyOptions
export type Rules = NamedRules
export type Style = GroundName
export type Palette = ToneName

export type CheckResult = Judgement & {
  problems: string[]
  warnings: string[]
  /** These two come with the engine `all`. */
  engines?: Omit<Verification['answers'][number], 'solutions'>[]
  disagreements?: string[]
}

export type GradeResult = Omit<Grade, 'start'>

export type ExplainResult = Pick<Explanation, 'verdict' | 'checked' | 'text'> &
  Partial<Clash> & { cells?: number[]; undecided?: number[] }
