import * as v from 'valibot'
import { cellName } from '@shared/base/grid'
import { sameList } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { textOf } from '@shared/board/schedule'
import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Judged, Verdict } from './verdict'

/* Rules that no solver reads, and what may still be said of a puzzle that has them. */

export const HOUSE_RULES = 'house rules'

/** Text that players see with the rules. */
export const houseRulesOf = ({ houseRules }: Puzzle): string | undefined =>
  textOf(houseRules)?.trim() || undefined

export const isInUse = (value: unknown): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value)

const cellValues = v.array(v.nullable(v.number()))
const hasNumbers = (value: unknown) => v.is(cellValues, value) && value.some((n) => n !== null)
const hasObjects = (value: unknown) => v.is(v.array(v.object({})), value) && value.length > 0

/** The keys that state a rule in some kind, each with the test that a value does. */
const RULE_KEYS: Record<string, (value: unknown) => boolean> = {
  houseRules: (value) => typeof value !== 'string' && isInUse(value),
  constraints: isInUse,
  cages: hasObjects,
  rules: hasObjects,
  regions: hasNumbers,
  // A lone 0 is a cell, and a list of them is a board with no givens.
  givens: (value) => v.is(cellValues, value) && (value.length === 1 || value.some(Boolean)),
  blocked: hasNumbers,
  holes: hasNumbers,
  clues: hasNumbers,
  rowClues: hasNumbers,
  columnClues: hasNumbers,
  stars: (value) => value === 2 || value === 3,
}

export const statesRule = (key: string, value: unknown): boolean =>
  Object.hasOwn(RULE_KEYS, key) && RULE_KEYS[key](value)

/** The keys that state a rule which this kind does not have, or house rules that are not text. */
export const unreadKeysOf = (puzzle: Puzzle): string[] =>
  Object.keys(puzzle).filter(
    (key) => !Object.hasOwn(rulesOf(puzzle).keys, key) && statesRule(key, puzzle[key]),
  )

export const unreadKeyFaults = (puzzle: Puzzle): string[] =>
  unreadKeysOf(puzzle).map(
    (key) => `"${key}" states a rule that Regent cannot read in ${rulesOf(puzzle).label}`,
  )

/** Each in the words of a refusal. */
export const uncheckedRulesOf = (puzzle: Puzzle): string[] => [
  ...(houseRulesOf(puzzle) ? [HOUSE_RULES] : []),
  ...unreadKeysOf(puzzle).map((key) => `the rule in "${key}"`),
]

export const hasUncheckedRules = (puzzle: Puzzle): boolean => uncheckedRulesOf(puzzle).length > 0

/** Why no player could ever enter the pinned answer. */
export function answerFault(puzzle: Puzzle): string | undefined {
  const { play, values, holes, grid } = rulesOf(puzzle)
  if (!puzzle.pinned || play.startsFull) return undefined
  const [answer, start] = [values(puzzle, puzzle.pinned), play.start(puzzle).values]
  const isHole = new Set(holes?.(puzzle))
  const empty = answer.filter((digit, cell) => play.digits && !digit && !isHole.has(cell)).length
  if (empty > 0) return `The answer has ${plural(empty, 'empty cell')}`
  const largest = play.digits?.largest(puzzle) ?? Infinity
  if (answer.some((digit) => digit > largest)) return `The answer has a number above ${largest}`
  const isBarred = (cell: number) => isHole.has(cell) || play.isFixed?.(puzzle, cell)
  const astray = answer.findIndex(
    (value, cell) => value !== start[cell] && (start[cell] > 0 || isBarred(cell)),
  )
  if (astray >= 0)
    return `The answer goes against what is given in ${cellName(grid(puzzle), astray)}`
}

/** Under house rules the pin is the answer, which only the setter can know. */
export const claimedAnswerOf = (puzzle: Puzzle): Solution | undefined =>
  houseRulesOf(puzzle) && puzzle.pinned?.length ? puzzle.pinned : undefined

/** The same, if a player can be held to it. */
export const settersAnswerOf = (puzzle: Puzzle): Solution | undefined =>
  claimedAnswerOf(puzzle) && !answerFault(puzzle) ? puzzle.pinned : undefined

/** The verdict on the whole puzzle, from that under the checked rules and a solution to them. */
export function verdictOn(
  puzzle: Puzzle,
  checked: Verdict,
  solution: Solution | undefined,
): Judged {
  if (!hasUncheckedRules(puzzle)) return { verdict: checked }
  const answer = claimedAnswerOf(puzzle)
  const valuesOf = (each: Solution) => rulesOf(puzzle).values(puzzle, each)
  const isAnswer = !answer || (solution && sameList(valuesOf(solution), valuesOf(answer)))
  const isProved = checked === 'unique' && isAnswer && unreadKeysOf(puzzle).length === 0
  return isProved ? { verdict: checked } : { verdict: 'unknown', checked }
}

/** Where a value is kept once it is no longer read. */
export const formerKey = (key: string): string => `former${capitalized(key)}`

/** For a setter who says that there is no other rule. Words become notes, and keys are renamed. */
export function withCheckedRulesOnly(puzzle: Puzzle): Puzzle {
  const [words, unread] = [houseRulesOf(puzzle), unreadKeysOf(puzzle)]
  const entries = Object.entries(puzzle).flatMap(([key, value]) => {
    if (unread.includes(key)) return [[formerKey(key), value]]
    return key === 'houseRules' ? [] : [[key, value]]
  })
  const notes = [words, puzzle.notes].filter(Boolean).join('\n\n')
  return { ...Object.fromEntries(entries), ...(notes && { notes }) }
}
