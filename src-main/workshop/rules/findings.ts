import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { spelled } from '@shared/base/words'
import { listedKindWith } from '@shared/kinds/listed'
import type { GenreFindings, RuleFindings } from '@shared/puzzles/advice'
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
import { blankUnder, roomySides } from './samples'

/** Help with the rules themselves. */

/** A rule is idle only if all the solutions without it can be listed. */
const MOST_LISTED = 300
const SIDES_TRIED = range(9, REGION_SIZES.min)
const SMALLEST_TRIAL = 6
const TRIAL_WORK = 25_000

function isIdle(puzzle: CustomPuzzle, at: number, budget: Budget): boolean {
  const others = puzzle.rules.toSpliced(at, 1)
  if (rulesFault(puzzle.fill, others)) return false
  const { conditions, type } = boardOf(puzzle).applied()[at]
  if (conditions.length === 0 && !type.shaded) return true
  const found = quickSolutions(underRules(puzzle, others), MOST_LISTED, budget)
  return (
    !!found &&
    found.length < MOST_LISTED &&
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

function contradictionIn(puzzle: CustomPuzzle, budget: Budget): GenreFindings['contradiction'] {
  const blank = { ...blankUnder(puzzle, puzzle), holes: puzzle.holes }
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

/** Whether every painting has two solutions or more, as long as there is no clue. */
function isProvedLoose(blank: CustomPuzzle, budget: Budget): boolean {
  const heedsWalls = blank.rules.some((rule) => {
    const readings = ruleType(blank.fill, rule).reads(rule)
    return readings.includes('regions') && !readings.includes('clues')
  })
  return !heedsWalls && quickSolutions(blank, 2, budget)?.length === 2
}

/** Looks for a painting that is unique with no clue. Undefined if none had a solution at all. */
function findsBarePuzzle(blank: CustomPuzzle, budget: Budget): boolean | undefined {
  const rules = blank.rules.filter((rule) =>
    ruleType(blank.fill, rule)
      .reads(rule)
      .every((reading) => reading === 'regions'),
  )
  const [bare, random] = [underRules(blank, rules), new Random(1)]
  let isFound: boolean | undefined
  budget.attempt({ work: TRIAL_WORK * blank.regions.length }, (share) => {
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
  if (listedKindWith(puzzle)) return undefined
  const advice = 'It takes clues or givens, or another rule.'
  const [side] = roomySides(puzzle, SMALLEST_TRIAL, budget)
  const small = side ? [blankUnder(puzzle, square(side))] : []
  if (
    [...small, { ...blankUnder(puzzle, puzzle), holes: puzzle.holes }].some((blank) =>
      isProvedLoose(blank, budget),
    )
  )
    return `These rules leave so much freedom that regions alone can never make a board unique. ${advice}`
  if (small.some((blank) => findsBarePuzzle(blank, budget) === false))
    return `These rules leave so much freedom that no ${side}×${side} board that Regent tried was unique by its regions alone. ${advice}`
}

export function genreFindings(puzzle: CustomPuzzle, budget: Budget): GenreFindings {
  const contradiction = contradictionIn(puzzle, budget)
  return contradiction ? { contradiction } : { freedom: freedomIn(puzzle, budget) }
}
