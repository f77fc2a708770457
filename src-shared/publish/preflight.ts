import type { TextFormat } from '@shared/puzzles/format-names'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { duplicatesIn, type Appraisal } from '@shared/puzzles/appraisal'
import { faultsIn, finderOf, type EarlierPack } from '@shared/puzzles/earlier'
import { answerFault, unreadKeyFaults } from '@shared/puzzles/house-rules'
import { bendsRules } from '@shared/puzzles/puzzle'
import type { Verdict } from '@shared/puzzles/verdict'
import { warningsOf } from '@shared/puzzles/warnings'
import { posed } from './edition'

export interface Flaw {
  /** Whether it stops the export, as against being a warning. */
  stops: boolean
  text: string
  /** The puzzle's place in the pack, from 0. Absent if the flaw is the whole publication's. */
  index?: number
}

export type Findings = (string | false)[]

const flawsThat = (stops: boolean) => (texts: Findings, index?: number) =>
  texts.flatMap((text): Flaw[] => (text ? [{ stops, text, index }] : []))

/** Each takes the texts of those that hold, and `false` for those that do not. */
export const errors = flawsThat(true)
export const warnings = flawsThat(false)

/** What a text format would make of a pack. A flaw that stops is a puzzle that it cannot carry. */
export interface FormatPreview {
  /** The formats that can carry some of the puzzles. */
  fitting: TextFormat[]
  flaws: Flaw[]
  /** The start of the file. */
  sample: string
}

const VERDICT_FLAWS: Record<Verdict, string[]> = {
  unique: [],
  multiple: ['It has more than one solution'],
  none: ['It has no solution'],
  unknown: ['It was not proved unique in the time allowed'],
}

function verdictFlaws(puzzle: Puzzle, { verdict, checked, solution }: Appraisal): string[] {
  if (!checked) return VERDICT_FLAWS[verdict]
  if (unreadKeyFaults(puzzle).length > 0) return ['It has a rule that players would not be told']
  return solution
    ? []
    : [answerFault(puzzle) ?? 'It is not proved, and its house rules need a pinned answer']
}

function pinFlaws(puzzle: Puzzle, { checked, solution }: Appraisal): Findings {
  if (!checked || !solution) return []
  return [
    'It is not proved: Regent cannot check its house rules, and gives the pinned answer',
    bendsRules(puzzle, solution) &&
      'Its pinned answer breaks the usual rules, so the house rules must say how they change',
  ]
}

function gradeFlaws({ verdict, difficulty, logical }: Appraisal): string[] {
  if (verdict !== 'unique' || logical) return []
  return [difficulty ? 'It needs guessing' : 'It was not graded in the time allowed']
}

/** `numberOf` gives the number by which the user knows the puzzle at an index. */
export function puzzleFlaws(
  puzzles: readonly Puzzle[],
  appraisals: readonly Appraisal[],
  numberOf = (index: number) => index + 1,
): Flaw[] {
  const duplicates = duplicatesIn(appraisals.map(({ key }) => key))
  return appraisals.flatMap((appraisal, index) => {
    const puzzle = posed({ puzzle: puzzles[index], solution: appraisal.solution })
    const rules = rulesOf(puzzle)
    const original = duplicates.get(index)
    const faults = [
      ...rules.problems(puzzle).map(({ text }) => text),
      ...verdictFlaws(puzzle, appraisal),
    ]
    const doubts = [
      original !== undefined && `It is a duplicate of puzzle ${numberOf(original)}`,
      ...pinFlaws(puzzle, appraisal),
      ...gradeFlaws(appraisal),
      ...warningsOf(puzzle).map(({ text }) => text),
    ]
    return [...errors(faults, index), ...warnings(doubts, index)]
  })
}

export function repeatFlaws(
  earlier: readonly EarlierPack[],
  appraisals: readonly Appraisal[],
): Flaw[] {
  const placeOf = finderOf(earlier)
  const repeats = appraisals.flatMap(({ keys }, index) => {
    const place = placeOf(keys)
    return place ? errors([`It is a duplicate of ${place}`], index) : []
  })
  return [...errors(faultsIn(earlier)), ...repeats]
}

/** The indexes of the puzzles that stop the export. */
export const stoppedIn = (flaws: readonly Flaw[]): Set<number> =>
  new Set(flaws.flatMap(({ stops, index }) => (stops ? (index ?? []) : [])))
