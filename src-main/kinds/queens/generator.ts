import type { GenerateRequest } from '@shared/generation'
import { queensRules } from '@shared/kinds/queens/rules'
import { MAX_QUEENS_SIZE, starsOf, type Queens } from '@shared/kinds/queens/schema'
import { square } from '@shared/grid'
import { range } from '@shared/lists'
import { rankOf, type Difficulty } from '@shared/logic'
import type { Random } from '@shared/random'
import type { Budget } from '../../solving/budget'
import type { Generator } from '../craft'
import { Growth } from './growth'
import { mutated } from './mutation'
import { randomAnswer, skeleton } from './seeds'

function blankFor({ size, stars = 1 }: GenerateRequest): Queens {
  return { ...queensRules.blank(square(size)), ...(stars > 1 && { stars }) }
}

const leastAreaFor = ({ difficulty, oneCellRegions }: GenerateRequest): number =>
  oneCellRegions || difficulty === 'easy' ? 1 : 2

/** Under half of a small board, and a few times the average on a large one. */
const mostAreaFor = (size: number): number =>
  Math.floor(Math.min(0.45 * size, 2 + size / 16) * size)

function hasManyCrumbs({ painting }: Growth, size: number): boolean {
  const crumb = size < 6 ? 1 : size < 10 ? 2 : 3
  return range(size).filter((region) => painting.area(region) <= crumb).length > size / 3
}

function grown(request: GenerateRequest, random: Random, budget: Budget): Queens | null {
  const { size, difficulty } = request
  const blank = blankFor(request)
  const answer = randomAnswer(blank, random, budget)
  const regions = answer && skeleton(size, starsOf(blank), answer, random)
  if (!answer || !regions) return null
  const leastArea = leastAreaFor(request)
  const plan = { answer, leastArea, mostArea: mostAreaFor(size) }
  const growth = new Growth({ ...blank, regions }, plan, random, budget)
  const target = difficulty ?? 'medium'
  // What-ifs are slow to rule out, so they come in only at the end.
  const ceiling: Difficulty = rankOf(target) > rankOf('hard') ? 'hard' : target
  if (!growth.spread(ceiling)) return null
  if (range(size).some((region) => growth.painting.area(region) < leastArea)) return null
  if (growth.painting.area(null) > 2 + size / 3 || !growth.mend(ceiling, 4 * size)) return null
  growth.balance(ceiling, 8 * size)
  if (difficulty && !growth.harden(difficulty, 40 * size * size)) return null
  return hasManyCrumbs(growth, size) ? null : growth.painting.puzzle
}

export const queensGenerator: Generator<Queens> = {
  refusal({ size, stars = 1, difficulty }) {
    if (size === 2 || size === 3) {
      return `A ${size}×${size} board has no solution, because its queens would touch; Queens starts at 4×4`
    }
    if (size < 4 || size > MAX_QUEENS_SIZE) {
      return `Queens boards are made from 4×4 to ${MAX_QUEENS_SIZE}×${MAX_QUEENS_SIZE}`
    }
    if (stars > 1 && (size < 9 || size > 14)) return 'Two-star boards are made from 9×9 to 14×14'
    if (size === 4 && difficulty && rankOf(difficulty) > rankOf('medium')) {
      return `A 4×4 board is too small to be ${difficulty}; ask for easy or medium, or a larger size`
    }
  },

  allowance: ({ size, stars = 1, method }) =>
    method === 'mutate' ? 2e7 : 1e6 + 4000 * (size * stars) ** 3,

  attempt(request, random, budget) {
    if (request.method !== 'mutate') return grown(request, random, budget)
    const leastArea = request.difficulty ? leastAreaFor(request) : 1
    return mutated(blankFor(request), leastArea, random, budget)
  },
}
