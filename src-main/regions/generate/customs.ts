import { clamp, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { symmetryOf } from '@shared/board/design'
import { imagesOf, type Image } from '@shared/board/symmetry'
import { GENRES } from '@shared/genres'
import type { Customs, RuleSet } from '@shared/genres/genre'
import { hasNumbers, ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { RuledBoard } from '@shared/regions/ruled-board'
import { genreWith, reads, regionLimitOf } from '@shared/regions/typed-rules'
import { outlineOf } from '@shared/rules/outline'
import type { Budget } from '@main/solving/budget'
import { randomAnswer } from './answers'

/** Nobody knows how large the regions of an untried genre should be, so each try takes its own. */
const USUAL_SIZES = [4, 4, 4, 5, 5, 5, 3, 3, 6, 2]

const sizesRound = (usual: number, least: number, largest = Infinity) => ({
  least: Math.min(least, usual),
  usual,
  most: Math.min(Math.max(2 * usual + 1, least), largest),
})

/** The same puzzle with one region and nothing else. */
const undivided = ({ clues, rowClues, columnClues, givens, blocked, ...puzzle }: RegionPuzzle) =>
  ({ ...puzzle, holes: [], regions: puzzle.regions.map(() => 0) }) as RegionPuzzle

/** How many cells of a region the rules let be shaded, whatever its size. */
export const shareIn = (puzzle: RegionPuzzle) => new RuledBoard(undivided(puzzle)).shareOf(0)

const hasClues = (set: RuleSet) => reads(set, 'clues') || reads(set, 'line clues')

export function namedCustomsOf(puzzle: RegionPuzzle): Customs | undefined {
  const genre = genreWith(ruleSetOf(puzzle))
  return genre && GENRES[genre].customs
}

export function givensCustomOf(puzzle: RegionPuzzle): Customs['givens'] {
  const [set, named] = [ruleSetOf(puzzle), namedCustomsOf(puzzle)]
  if (named) return named.givens
  return hasClues(set) || (!hasNumbers(puzzle) && reads(set, 'regions')) ? 'rare' : 'usual'
}

/** Where givens are the main clues a symmetry is theirs, and otherwise it is the walls'. */
export const wallImagesOf = (puzzle: RegionPuzzle): Image[] =>
  imagesOf(puzzle, givensCustomOf(puzzle) === 'usual' ? undefined : symmetryOf(puzzle, puzzle))

/** With symmetric walls and no clue, each image of an answer is one too. */
export const needsSymmetricAnswer = (puzzle: RegionPuzzle): boolean =>
  !givensCustomOf(puzzle) && !hasClues(ruleSetOf(puzzle))

/** Those of the genre with the puzzle's rules, or else a guess from the rules themselves. */
export function customsFor(puzzle: RegionPuzzle, random: Random, budget: Budget): Customs {
  const [set, named] = [ruleSetOf(puzzle), namedCustomsOf(puzzle)]
  if (named) return named
  const area = puzzle.regions.length
  const givens = givensCustomOf(puzzle)
  if (!reads(set, 'regions')) return { sizes: { least: area, usual: area, most: area }, givens }
  const usual = random.pick(USUAL_SIZES)
  if (hasNumbers(puzzle))
    return { sizes: sizesRound(hasClues(set) ? Math.min(usual, 3) : usual, 1, usual + 2), givens }
  const shading = 0.4 + 0.35 * random.next()
  const { min, max } = shareIn(puzzle)
  const least = Math.max(min, 2)
  if (max === area) return { sizes: sizesRound(Math.max(usual, least + 1), least), givens, shading }
  // Where each region has its share, the other rules say how many regions there can be.
  const blank = {
    ...undivided(puzzle),
    holes: puzzle.holes,
    regions: puzzle.regions.map(() => null),
  }
  const shaded = sum(randomAnswer(blank, { random, shading }, budget) ?? [])
  const roomy = Math.round((outlineOf(puzzle).cells.length * (min + max)) / 2 / Math.max(shaded, 1))
  return {
    sizes: sizesRound(clamp(roomy, Math.max(least + 1, usual - 1), area), least),
    givens,
    shading,
  }
}

const ROOMY = 7

/** Where a region holds 1 up to its size, the small ones that a picture forces need larger ones beside them. */
export function roomier(puzzle: RegionPuzzle, customs: Customs): Customs {
  const limit = regionLimitOf(ruleSetOf(puzzle))
  if (limit === Infinity) return customs
  const most = clamp(customs.sizes.most, ROOMY, limit)
  return { ...customs, sizes: { ...customs.sizes, usual: most - 1, most } }
}
