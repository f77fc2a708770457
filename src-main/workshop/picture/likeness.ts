import { neighbourTable, piecesOf, touchTable, type Grid } from '@shared/base/grid'
import { cheapest, filled, range, sum } from '@shared/base/lists'
import { GROUND, type Inking } from './inking'

/** Along each side of a cell. */
export const SAMPLES = 6

export interface Sampled {
  inking: Inking
  grid: Grid
  /** For each cell in turn, the picture's pixel at each of its samples, or -1 outside the picture. */
  pixels: Int32Array
}

export interface Likeness {
  /** From 0 to 1. */
  score: number
  /** How many features that anyone would miss have no cell, or far too many. */
  lost: number
}

const NOTICEABLE = 0.003
/** A feature that is this many times too large is no longer itself. */
const SWOLLEN = 2.5
/** What is left of a feature's score if it runs into another of its ink, or falls into pieces. */
const [JOINED, BROKEN] = [0.5, 0.5]

/**
 * How much a board's inks look like a picture. Each feature scores the share that it and its cells
 * have in common, and weighs as the root of its area, so that an eye counts beside a face.
 */
export function likenessOf({ inking, grid, pixels }: Sampled, inks: readonly number[]): Likeness {
  const { features, featureAt } = inking
  const [areas, hits] = [filled(features.length, 0), filled(features.length, 0)]
  const cellsOf = features.map((): number[] => [])
  const owners = inks.map((ink, cell) => {
    const own = new Map<number, number>()
    for (const at of pixels.subarray(cell * SAMPLES ** 2, (cell + 1) * SAMPLES ** 2)) {
      const feature = at < 0 ? -1 : featureAt[at]
      if (feature < 0) continue
      areas[feature]++
      if (features[feature].ink === ink) own.set(feature, (own.get(feature) ?? 0) + 1)
    }
    const [owner, count] = cheapest(own, ([, count]) => -count) ?? [-1, 0]
    if (owner >= 0) hits[owner] += count
    return owner
  })
  const beside = neighbourTable(grid)
  inks.forEach((ink, cell) => {
    // A cell that has none of the picture under it swells the feature beside it.
    const near = [cell, ...beside[cell]].find((each) => inks[each] === ink && owners[each] >= 0)
    if (near !== undefined && (near === cell || ink !== GROUND)) cellsOf[owners[near]].push(cell)
  })

  const scores = features.map(({ ink, share }, feature) => {
    const cells = cellsOf[feature]
    if (cells.length === 0) return 0
    const overlap = hits[feature] / (areas[feature] + cells.length * SAMPLES ** 2 - hits[feature])
    const isJoined = cells.some((cell) =>
      beside[cell].some((next) => inks[next] === ink && ![-1, feature].includes(owners[next])),
    )
    const isBroken = piecesOf(grid, cells, touchTable(grid)).length > 1
    const twins = range(features.length).filter(
      (other) => features[other].ink === ink && Math.abs(features[other].share / share - 1) < 0.1,
    )
    const sizes = twins.map((twin) => cellsOf[twin].length)
    const evenness = Math.min(...sizes) / Math.max(...sizes)
    return overlap * (isJoined ? JOINED : 1) * (isBroken ? BROKEN : 1) * (0.5 + evenness / 2)
  })
  const isSwollen = (feature: number) =>
    cellsOf[feature].length > 2 + (SWOLLEN * areas[feature]) / SAMPLES ** 2
  const weights = features.map(({ share }) => Math.sqrt(share))
  const inked = inks.filter((ink) => ink !== GROUND).length
  const astray =
    inked - sum(cellsOf.map((cells, i) => (features[i].ink === GROUND ? 0 : cells.length)))
  const mean = sum(scores.map((score, i) => score * weights[i])) / (sum(weights) || 1)
  return {
    score: mean * (1 - astray / (inked || 1)),
    lost: features.filter(
      ({ share }, i) => share >= NOTICEABLE && (scores[i] === 0 || isSwollen(i)),
    ).length,
  }
}
