import { square } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import { queensRules } from '@shared/kinds/queens'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { Painting } from '@main/families/regions/painting'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { Position } from '../logic/position'
import { randomAnswer } from './answers'
import { shareOut } from './corridors'
import { Growth } from './growth'
import { ceilingFor, harden } from './hardening'
import { isNearlyFull, fillHoles } from './holes'
import { lettered, whyNoLettering } from './lettering'
import { mutated } from './mutation'
import { balance, isWellShaped, leastAreaFor, mostAreaFor } from './shaping'
import { spread } from './spread'
import { styled, whyNoStyle } from './styles'

/** Found by grading every board of these sizes whose regions are connected. */
const HARDEST_AT_SIZE = new Map<number, Difficulty>([[4, 'medium']])

export function blankFor({ size, stars = 1 }: GenerateRequest): Queens {
  return { ...queensRules.blank(square(size)), ...(stars > 1 && { stars }) }
}

function grown(request: GenerateRequest, random: Random, budget: Budget): Queens | null {
  const { size, difficulty } = request
  const blank = blankFor(request)
  const answer = randomAnswer(Position.of(blank), random, budget)
  const painting = new Painting(blank)
  const isPainted = (cell: number) => painting.regions[cell] !== null
  if (!answer || !shareOut(painting, answer, isPainted, random, budget)) return null
  const plan = {
    fixed: new Set(answer),
    leastArea: leastAreaFor(request),
    mostArea: mostAreaFor(size),
    ceiling: ceilingFor(difficulty),
  }
  const growth = new Growth(painting.puzzle, plan, random, budget)
  if (!spread(growth) || !isNearlyFull(growth) || !fillHoles(growth)) return null
  balance(growth)
  if (difficulty && !harden(growth, difficulty)) return null
  return growth.painting.puzzle
}

/** A style or a text lays out the whole board, in its own way. */
function whyNoDesign(request: GenerateRequest): string | undefined {
  const { size, stars = 1, method, style = 'organic', text } = request
  if (style === 'organic' && !text) return
  const design = text ? 'Text' : `The ${style} style`
  if (text && style !== 'organic')
    return 'A board has either text or a style; leave one of the two out'
  if (stars > 1) return `${design} is made with one star only`
  if (method === 'mutate') return `${design} cannot be made by the mutate method`
  return style === 'organic' ? whyNoLettering(text ?? '', request) : whyNoStyle(style, size)
}

export const queensGenerator: PuzzleGenerator<Queens> = {
  refusal(request) {
    const { size, stars = 1, difficulty } = request
    if (size === 2 || size === 3) {
      return `A ${size}×${size} board has no solution, because its queens would touch; Queens starts at 4×4`
    }
    if (size < 4 || size > MAX_QUEENS_SIZE) {
      return `Queens boards are made from 4×4 to ${MAX_QUEENS_SIZE}×${MAX_QUEENS_SIZE}`
    }
    if (stars === 2 && (size < 9 || size > 14)) return 'Two-star boards are made from 9×9 to 14×14'
    if (stars === 3 && (size < 14 || size > 17))
      return 'Three-star boards are made from 14×14 to 17×17'
    const hardest = HARDEST_AT_SIZE.get(size)
    if (hardest && difficulty && rankOf(difficulty) > rankOf(hardest)) {
      return `A ${size}×${size} board is too small to be ${difficulty}; ask for ${hardest} at most, or a larger size`
    }
    return whyNoDesign(request)
  },

  keptByEdits: ['stars'],
  allowance({ size, stars = 1, method, difficulty, style = 'organic', text }) {
    // Such a board has never turned up, so it is not worth a long wait.
    if (size === 5 && difficulty === 'insane') return 1e6
    // Some designs rule a difficulty out, and only a search shows it.
    if (text || style !== 'organic') return 6e5 * size ** 2
    return method === 'mutate' ? 1e7 : 3e7 + 2e4 * (size * stars) ** 3
  },

  attempt(request, random, budget) {
    const { style = 'organic', text } = request
    if (style !== 'organic') return styled(style, request, random, budget)
    if (text) return lettered(text, request, random, budget)
    const leastArea = leastAreaFor(request)
    const puzzle =
      request.method === 'mutate'
        ? mutated(blankFor(request), leastArea, random, budget)
        : grown(request, random, budget)
    return puzzle && isWellShaped(puzzle, leastArea) ? puzzle : null
  },
}
