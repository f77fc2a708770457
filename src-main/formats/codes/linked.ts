import * as v from 'valibot'
import { square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { decorationsOf, type Decoration, type Figure } from '@shared/board/decorations'
import { withDesign } from '@shared/board/design'
import { isJigsaw } from '@shared/kinds/sudoku/board'
import { sudokuSchema, type Sudoku } from '@shared/kinds/sudoku/schema'
import { isSolved } from '@shared/puzzles/puzzle'
import { quoted, type Warn } from '../format'
import { namesVariant, readAsClassic } from '../variant-title'
import { quickSolutions } from './fpuzzles-answer'
import { ruleOnlyIn, type Words } from './fpuzzles-words'
import { decorationsFor } from './link-figures'
import { withLooksRead } from './link-looks'

/** What a link shows its players and Regent does not keep. Any of it may be part of a rule. */
export interface LeftOut {
  /** For a warning: "a background picture". */
  name: string
  /** For the house rules. */
  sentence: string
}

export const leftOutAs = (name: string): LeftOut => ({
  name,
  sentence: `The original has ${name}.`,
})

/** A variant Sudoku as another program gives it. */
interface Linked {
  /** With the rules that the link states as data. */
  board: Sudoku
  title: string
  author?: string
  words: Words
  figures: Figure[]
  cages: Decoration[]
  leftOut: LeftOut[]
  solution?: number[]
}

/** What a stated solution shows of a rule that was not read. */
function doubtFrom(board: Sudoku, solution: number[], isLastResort: boolean) {
  const keepsGivens = board.givens.every((digit, cell) => !digit || digit === solution[cell])
  if (!keepsGivens || !isSolved(board, solution)) return 'breaks the rules that were read'
  if (isLastResort && quickSolutions(board)?.length === 2)
    return 'is one of several under the rules that were read'
}

const UNWRITTEN_RULE = 'The setter’s answer may depend on a rule that is not written down.'
const DRAWN_RULE = 'The drawings may be part of a rule that is not written down.'

/** Its drawings become rules where they can, and all that stays unchecked becomes house rules. */
export function opened(
  { board, title, author, words, figures, cages, solution, ...link }: Linked,
  warn: Warn,
): Sudoku {
  // Its fault is reported with that of any other puzzle.
  if (!v.is(sudokuSchema, board)) return board
  const { areOwn, notes, houseRules: written = '' } = words
  const { decorations, lost } = decorationsFor(square(board.size), figures)
  const foreign = [...cages, ...decorations]
  const drawn = withDesign(board, 'decorations', [...decorationsOf(board), ...foreign])
  const { puzzle, taken, redrawn } =
    solution && !areOwn
      ? withLooksRead(drawn, written || title, solution)
      : { puzzle: drawn, taken: [], redrawn: [] }
  if (taken.length > 0) warn(`took ${listed(taken)}`)
  const unread = decorationsOf(puzzle).filter((each) => foreign.includes(each)).length
  if (unread > 0)
    warn(
      `${plural(unread, 'drawing is', 'drawings are')} kept as decoration${solution ? '' : ', since the link has no solution to test a reading by'}. The studio’s tool “Say which rule a drawing is” makes one a rule`,
    )

  const leftOut = [...link.leftOut, ...(lost > 0 ? [leftOutAs(plural(lost, 'more drawing'))] : [])]
  if (leftOut.length > 0)
    warn(`${listed(leftOut.map(({ name }) => name))} cannot be kept, and may be part of a rule`)
  const rule = !areOwn && ruleOnlyIn(written, puzzle)
  if (rule) warn(`the written rules mention ${quoted(rule)}, and are kept as house rules`)
  const isClassic = !isJigsaw(puzzle) && !puzzle.cages && !puzzle.constraints
  const isRuleInTitle = isClassic && !areOwn && !written && namesVariant(title)
  if (isRuleInTitle) warn(readAsClassic(title))
  const unchecked = [
    isRuleInTitle ? title : written || (unread > 0 && DRAWN_RULE),
    redrawn.length > 0 &&
      `This board has its own look for what the original draws in ${listed(distinct(redrawn))}.`,
    ...leftOut.map(({ sentence }) => sentence),
  ].filter(Boolean)
  const doubt = solution && doubtFrom(puzzle, solution, !areOwn && unchecked.length === 0)
  if (doubt) warn(`the solution that it states ${doubt}`)
  const pinned = areOwn && !doubt ? words.pinned : solution
  const houseRules = unchecked.join('\n\n') || (doubt && UNWRITTEN_RULE)
  return {
    ...puzzle,
    ...(title && { title }),
    ...(author && { author }),
    ...(notes && { notes }),
    ...(houseRules && { houseRules, ...(pinned && { pinned }) }),
  }
}
