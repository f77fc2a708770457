import { distinct } from '@shared/base/lists'
import type { Constraint } from '@shared/constraints'
import { sudokuRules } from '@shared/kinds/sudoku'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { ALL_DOTS } from './fpuzzles-keys'
import { asLinked } from './fpuzzles-writing'

/** A link's written rules. Regent's own are its instructions, the notes, and then any house rules. */

const HOUSE_RULES_MARK = '\n\nHouse rules: '

const instructionsOf = (puzzle: Sudoku) => sudokuRules.instructions(puzzle, 'colour')

export function rulesetOf(puzzle: Sudoku): string {
  const constraints = puzzle.constraints?.map((each) => asLinked(each, puzzle.size))
  const text = [instructionsOf({ ...puzzle, constraints }), puzzle.notes].filter(Boolean)
  const houseRules = houseRulesOf(puzzle)
  return text.join('\n\n') + (houseRules ? HOUSE_RULES_MARK + houseRules : '')
}

export interface Words {
  /** Whether Regent wrote them, for this very board. */
  areOwn: boolean
  notes?: string
  houseRules?: string
  /** The answer that goes with Regent's own house rules. */
  pinned?: number[]
}

/** What follows the instructions, if the text starts with those that Regent writes for the board. */
function afterInstructions(board: Sudoku, written: string): string | undefined {
  const { size, constraints = [] } = board
  const spelledOut = constraints.flatMap((each) =>
    each.type === 'all-dots' ? ALL_DOTS.map((type) => ({ type }) as Constraint) : each,
  )
  // As the first release worded it.
  const text = written.replace('from 1 up to the grid’s size', `from 1 to ${size}`)
  const own = [constraints, spelledOut]
    .flatMap((list) => [list, list.map((each) => asLinked(each, size))])
    .map((list) => instructionsOf({ ...board, constraints: list }))
    .find((start) => text === start || text.startsWith(`${start}\n\n`))
  return own === undefined ? undefined : text.slice(own.length)
}

const USUAL_RULES =
  /\b(?:normal|standard|classic|regular|usual)(?: \d+ ?[x×] ?\d+)?(?: sudoku)? rules(?: apply)?\b/gi

/** Any word more may be a rule. */
const saysNothingMore = (text: string) => !/[\p{L}\p{N}]/u.test(text.replace(USUAL_RULES, ''))

function wordsIn(board: Sudoku, written: string): Words {
  const rest = afterInstructions(board, written)
  if (rest === undefined)
    return {
      areOwn: false,
      [saysNothingMore(written) ? 'notes' : 'houseRules']: written.replaceAll('\\n', '\n').trim(),
    }
  const [notes, ...houseRules] = rest.split(HOUSE_RULES_MARK)
  return { areOwn: true, notes: notes.trim(), houseRules: houseRules.join(HOUSE_RULES_MARK) }
}

/** A link has several places for its rules, and may use more than one. */
export function wordsOf(board: Sudoku, texts: string[]): Words {
  const all = texts.filter(Boolean).map((text) => wordsIn(board, text))
  const joined = (key: 'notes' | 'houseRules') =>
    distinct(all.flatMap((words) => words[key] || [])).join('\n\n')
  return {
    areOwn: all.some(({ areOwn }) => areOwn),
    notes: joined('notes'),
    houseRules: joined('houseRules'),
  }
}

/** Words for rules that need no drawing, each with the types of constraint that account for it. */
const GLOBAL_RULES: [word: RegExp, types: RegExp][] = [
  [/knight/i, /anti-knight/],
  [/\bking\b/i, /anti-king/],
  [/diagonal/i, /diagonal|little-killer|anti-king/],
  [/consecutive/i, /consecutive|white-dot|all-dots|renban/],
  [/disjoint/i, /disjoint/],
]

/** A rule that Regent could check, and that the link has only in words. */
export const ruleOnlyIn = (text: string, { constraints = [] }: Sudoku): string | undefined =>
  GLOBAL_RULES.filter(([, types]) => !constraints.some(({ type }) => types.test(type)))
    .map(([word]) => word.exec(text)?.[0])
    .find(Boolean)
