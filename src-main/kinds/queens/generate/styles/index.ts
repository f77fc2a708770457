import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Queens } from '@shared/kinds/queens/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { MOTIF_COLOURS } from '@shared/stamps/word-artwork'
import type { Budget } from '@main/solving/budget'
import { solvedFigure, isHard, type Goal } from './annealing'
import { bars } from './bars'
import { blocks } from './blocks'
import type { Style } from './figure'
import { rings } from './rings'
import { spirals } from './spirals'
import { stripes } from './stripes'

type StyleName = Exclude<GenerateRequest['style'], 'organic' | undefined>

interface Entry {
  draw: Style
  /** Below the first the pattern does not show, and above the second a board takes too long. */
  sizes: [min: number, max: number]
  /** How many regions, from 0, carry the pattern and get strong colours. */
  motifs?(goal: Goal): number
}

const STYLES: Record<StyleName, Entry> = {
  blocks: { draw: blocks, sizes: [5, 20] },
  stripes: { draw: stripes, sizes: [5, 20] },
  bars: { draw: bars, sizes: [5, 20] },
  rings: { draw: rings, sizes: [6, 20] },
  // A single long arm leaves so few answers that large or hard boards are rare.
  spirals: {
    draw: spirals,
    sizes: [6, 16],
    motifs: (goal) => (goal.size > 11 || isHard(goal) ? 2 : 1),
  },
}

export function whyNoStyle(style: StyleName, size: number): string | undefined {
  const [min, max] = STYLES[style].sizes
  if (size < min || size > max)
    return `The ${style} style is made from ${min}×${min} to ${max}×${max}`
}

/** One try at a board in a style. */
export function styled(
  style: StyleName,
  { size, difficulty, oneCellRegions }: GenerateRequest,
  random: Random,
  budget: Budget,
): Queens | null {
  budget.spend(size * size)
  const goal = { size, difficulty, leastArea: oneCellRegions ? 1 : 2 }
  const motifs = STYLES[style].motifs?.(goal) ?? 0
  const figure = STYLES[style].draw(size, random, budget, motifs)
  const regions = figure && solvedFigure(figure, goal, random, budget)
  if (!regions) return null
  const labels = random.shuffled(range(size))
  const colours = random
    .shuffled(MOTIF_COLOURS)
    .slice(0, motifs)
    .map((colour, i) => [labels[i], colour])
  return {
    kind: 'queens',
    size,
    regions: regions.map((region) => labels[region]),
    ...(motifs > 0 && { colours: Object.fromEntries(colours) }),
  }
}
