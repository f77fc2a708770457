import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { spelled } from '@shared/base/words'
import { isDrawn } from '@shared/constraints'
import { listedKindWith } from '@shared/kinds/listed'
import { ENOUGH_ANSWERS, type GenreFindings, type RuleFindings } from '@shared/puzzles/advice'
import { isSolved } from '@shared/puzzles/puzzle'
import {
  REGION_SIZES,
  valuesOf,
  type CustomPuzzle,
  type RegionPuzzle,
} from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import { ruleType, type Rule } from '@shared/rules'
import { rulesFault } from '@shared/rules/schema'
import { counted } from '@shared/rules/words'
import { mayBeObeyed } from '@main/regions/generate/contradiction'
import { customsFor } from '@main/regions/generate/customs'
import { Setter } from '@main/regions/generate/setter'
import {
  fewestRules,
  quickSolutions,
  rulesAtFault,
  underRules,
} from '@main/regions/search/clashing-rules'
import type { Budget } from '@main/solving/budget'
import { FINDINGS, SAMPLES } from './limits'
import { blankUnder, roomySides } from './samples'

/** Help with the rules themselves. */

const SIDES_TRIED = range(FINDINGS.sides, REGION_SIZES.min)

function isIdle(puzzle: CustomPuzzle, at: number, budget: Budget): boolean {
  const others = puzzle.rules.toSpliced(at, 1)
  if (rulesFault(puzzle.fill, others)) return false
  const { conditions, type } = boardOf(puzzle).applied()[at]
  if (conditions.length === 0 && !type.shaded) return true
  const found = quickSolutions(underRules(puzzle, others), FINDINGS.listed, budget)
  return (
    !!found &&
    found.length < FINDINGS.listed &&
    found.every((solution) => isSolved(puzzle, valuesOf(puzzle, solution)))
  )
}

const placesOf = (some: Rule[], { rules }: CustomPuzzle) => some.map((rule) => rules.indexOf(rule))

export function ruleFindings(puzzle: CustomPuzzle, budget: Budget): RuleFindings {
  const found = quickSolutions(puzzle, 1, budget)
  const isPainted = puzzle.regions.some((region) => region !== null)
  return {
    clashing: found?.length === 0 ? placesOf(rulesAtFault(puzzle, budget), puzzle) : [],
    idle: range(found?.length && isPainted ? puzzle.rules.length : 0).filter((at) =>
      isIdle(puzzle, at, budget),
    ),
  }
}

const outlineUnder = (puzzle: CustomPuzzle) => ({
  ...blankUnder(puzzle, puzzle),
  holes: puzzle.holes,
})

function contradictionIn(puzzle: CustomPuzzle, budget: Budget): GenreFindings['contradiction'] {
  const blank = outlineUnder(puzzle)
  const clashOn = (boards: RegionPuzzle[]) => (rules: Rule[]) =>
    boards.every((board) => mayBeObeyed(underRules(board, rules), budget) === false)
  if (!clashOn([blank])(puzzle.rules)) return undefined
  const squares = SIDES_TRIED.map((side) => blankUnder(puzzle, square(side)))
  // The nearest in size comes first.
  squares.sort(
    (a, b) => Math.abs(a.width - puzzle.width - 0.5) - Math.abs(b.width - puzzle.width - 0.5),
  )
  const roomy = squares.find((board) => mayBeObeyed(board, budget))?.width
  const isEverywhere = !roomy && clashOn(squares)(puzzle.rules)
  const rules = fewestRules(puzzle, clashOn(isEverywhere ? [blank, ...squares] : [blank]))
  const these =
    rules.length > 1 ? `the ${spelled(rules.length)} marked rules together` : 'the marked rule'
  const largest = SIDES_TRIED.at(-1)
  return {
    rules: placesOf(rules, puzzle),
    text: isEverywhere
      ? `No board can obey ${these}, however it is painted: not this one, and no square one up to ${largest}×${largest}.`
      : `No board of this size and shape can obey ${these}, however it is painted.${roomy ? ` A whole ${roomy}×${roomy} one may.` : ''}`,
  }
}

/** Whether any rule makes something of the regions where there is no clue. */
const heedsWalls = ({ fill, rules }: CustomPuzzle) =>
  rules.some((rule) => {
    const readings = ruleType(fill, rule).reads(rule)
    return readings.includes('regions') && !readings.includes('clues')
  })

/** Looks for a painting that is unique with no clue. Undefined if none had a solution at all. */
function findsBarePuzzle(blank: CustomPuzzle, budget: Budget): boolean | undefined {
  const rules = blank.rules.filter((rule) =>
    ruleType(blank.fill, rule)
      .reads(rule)
      .every((reading) => reading === 'regions'),
  )
  const [bare, random] = [underRules(blank, rules), new Random(1)]
  let isFound: boolean | undefined
  budget.attempt({ work: FINDINGS.trialWork * blank.regions.length }, (share) => {
    while (!isFound) {
      share.spend(blank.regions.length)
      const customs = { ...customsFor(bare, random, share), givens: undefined }
      const setter = new Setter(bare, customs, { locked: new Set(), random, budget: share })
      const start = setter.planner.tiled(bare.regions)
      if (start) isFound = !!setter.mended(start)?.answer.length
    }
  })
  return isFound
}

function freedomIn(puzzle: CustomPuzzle, budget: Budget): string | undefined {
  if (listedKindWith(puzzle) || puzzle.constraints?.some((each) => !isDrawn(each))) return undefined
  const saying = (finding: string) =>
    `These rules leave so much freedom that ${finding}. It takes clues or givens, or another rule.`
  if (!heedsWalls(puzzle))
    return quickSolutions(outlineUnder(puzzle), 2, budget)?.length === 2
      ? saying('regions alone can never make a board of this size and shape unique')
      : undefined
  const [side] = roomySides(puzzle, SAMPLES.side, budget)
  if (side && findsBarePuzzle(blankUnder(puzzle, square(side)), budget) === false)
    return saying(`no ${side}×${side} board that Regent tried was unique by its regions alone`)
}

function narrownessIn(puzzle: CustomPuzzle, budget: Budget): string | undefined {
  const blank = outlineUnder(puzzle)
  const board = boardOf(blank)
  if (!board.outline.cells.every((cell) => board.isPlayed(cell))) return undefined
  const { length } = quickSolutions(blank, ENOUGH_ANSWERS, budget) ?? []
  if (length > 0 && length < ENOUGH_ANSWERS)
    return `A board of this size and shape has only ${counted(length, 'possible answer')}, however it is painted, so its puzzles will be much alike.`
}

export function genreFindings(puzzle: CustomPuzzle, budget: Budget): GenreFindings {
  const contradiction = contradictionIn(puzzle, budget)
  if (contradiction) return { contradiction }
  return { freedom: freedomIn(puzzle, budget), narrowness: narrownessIn(puzzle, budget) }
}
