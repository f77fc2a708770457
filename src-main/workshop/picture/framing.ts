import { cellsOf, type Grid } from '@shared/base/grid'
import { cheapest, clamp, distinct, filled, memoizeWeakly, range, sum } from '@shared/base/lists'
import { GROUND, type Inking } from './inking'
import { likenessOf, SAMPLES, type Likeness, type Sampled } from './likeness'

/** A picture laid on a board, with an ink for each cell. */
export interface Framing extends Sampled {
  inks: number[]
  likeness: Likeness
  /** The likeness, less what its placing costs. */
  merit: number
}

/** The cells that the picture spans, and how far it is from the middle. */
interface Placing extends Grid {
  across: number
  down: number
}

type Flip = readonly [across: boolean, down: boolean]

const FLIPS: Flip[] = [
  [true, false],
  [false, true],
  [true, true],
]
/** A line counts as if it were this many cells thick, so that it shows. */
const STROKE = 0.8
const MOST_THICKENING = 2.6
/** A feature that covers less of a cell than this is left out. */
const LEAST_COVER = 0.12
/** Of each share of the board by which the subject is larger or smaller than was wanted. */
const MISSIZED = 0.3
/** Of a symmetric picture that is half a cell from the middle. */
const OFF_CENTRE = 0.06

const flipped = ({ width, height }: Grid, at: number, [across, down]: Flip) => {
  const [x, y] = [at % width, Math.floor(at / width)]
  return (down ? height - 1 - y : y) * width + (across ? width - 1 - x : x)
}

/** The flips that leave the picture, and each of its features, about as it is. */
const flipsOf = memoizeWeakly((inking: Inking): Flip[] =>
  FLIPS.filter((flip) => {
    const { inks, features, featureAt } = inking
    const misses = filled(features.length, 0)
    inks.forEach((ink, at) => {
      if (featureAt[at] >= 0 && inks[flipped(inking, at, flip)] !== ink)
        misses[featureAt[at]] += 1 / inks.length
    })
    return sum(misses) < 0.05 && features.every(({ share }, i) => misses[i] < 0.3 * share + 0.001)
  }),
)

function sampled(inking: Inking, grid: Grid, placing: Placing): Sampled {
  const placesAlong = (cells: number, span: number, shift: number, pixels: number) =>
    range(cells * SAMPLES).map((i) => {
      const place = Math.floor((((i + 0.5) / SAMPLES - (cells - span) / 2 - shift) / span) * pixels)
      return place < pixels ? place : -1
    })
  const xs = placesAlong(grid.width, placing.width, placing.across, inking.width)
  const ys = placesAlong(grid.height, placing.height, placing.down, inking.height)
  const pixels = new Int32Array(xs.length * ys.length)
  for (let i = 0, top = 0; top < ys.length; top += SAMPLES)
    for (let left = 0; left < xs.length; left += SAMPLES)
      for (let y = top; y < top + SAMPLES; y++)
        for (let x = left; x < left + SAMPLES; x++)
          pixels[i++] = xs[x] < 0 || ys[y] < 0 ? -1 : ys[y] * inking.width + xs[x]
  return { inking, grid, pixels }
}

/** Each cell takes the ink with most of it, and then each feature that has no cell takes its best. */
function inksOf({ inking, grid, pixels }: Sampled, placing: Placing): number[] {
  const { features, featureAt, strokes, colours } = inking
  const flips = flipsOf(inking).filter(
    ([across, down]) => !(across && placing.across) && !(down && placing.down),
  )
  const imagesOf = (cell: number) => [cell, ...flips.map((flip) => flipped(grid, cell, flip))]
  const stroke = (STROKE * inking.width) / placing.width
  const votes = cellsOf(grid).map(() => filled(colours.length, 0))
  const covers = features.map(() => new Uint8Array(votes.length))
  for (let i = 0; i < pixels.length; i++) {
    const [at, cell] = [pixels[i], Math.floor(i / SAMPLES ** 2)]
    if (at < 0 || featureAt[at] < 0) votes[cell][GROUND]++
    else {
      votes[cell][inking.inks[at]] +=
        Math.round(8 * clamp(stroke / strokes[at], 1, MOST_THICKENING)) / 8
      covers[featureAt[at]][cell]++
    }
  }
  const inks = cellsOf(grid).map((cell) => {
    const images = imagesOf(cell)
    // In a tie the rarer ink wins, and those come last.
    const cost = (ink: number) => -sum(images.map((image) => votes[image][ink])) - ink / 100
    return cheapest(range(colours.length), cost) ?? GROUND
  })
  const rescued = new Set<number>()
  features.forEach(({ ink }, feature) => {
    const cover = covers[feature]
    if (inks.some((each, cell) => each === ink && cover[cell] > 0)) return
    const best = cheapest(cellsOf(grid), (cell) => (rescued.has(cell) ? 0 : -cover[cell])) ?? 0
    if (cover[best] < LEAST_COVER * SAMPLES ** 2) return
    for (const cell of imagesOf(best)) {
      inks[cell] = ink
      rescued.add(cell)
    }
  })
  return inks
}

/** The cells that are unlike their images, where the framing had them alike. */
export const lopsidedCells = ({ inking, grid, inks }: Framing, shown: number[]): number[] =>
  cellsOf(grid).filter((cell) =>
    flipsOf(inking)
      .map((flip) => flipped(grid, cell, flip))
      .some((image) => inks[cell] === inks[image] && shown[cell] !== shown[image]),
  )

function placingsOf(inking: Inking, grid: Grid, share: number): Placing[] {
  const { width, height, pitch } = inking
  const fullest = Math.min(grid.width / width, grid.height / height)
  const side = fullest * Math.max(width, height)
  const wanted = Math.round(2 * share * side) / 2
  const scales = [-1, -0.5, 0, 0.5, 1, 1.5].map((more) => (fullest * (wanted + more)) / side)
  const exact = pitch ? [1, 2, 3].map((times) => times / pitch) : []
  return distinct([...exact, ...scales])
    .filter((scale) => scale <= fullest * 1.001)
    .flatMap((scale) => {
      const spans = { width: scale * width, height: scale * height }
      const [acrosses, downs] = (['width', 'height'] as const).map((way, i) => {
        const spare = grid[way] - spans[way]
        if (exact.includes(scale)) return [(Math.round(spare) % 2) / 2]
        const isMirrored = flipsOf(inking).some((flip) => flip[i])
        return isMirrored || spare < 0.4 ? [0] : [0, -0.33, 0.33]
      })
      return acrosses.flatMap((across) => downs.map((down) => ({ ...spans, across, down })))
    })
}

/**
 * The best way to lay a picture on a board. `share` is how much of the side its subject should
 * span. With none, it is stretched over the whole board.
 */
export function framingOf(inking: Inking, grid: Grid, share?: number): Framing {
  const placings = share ? placingsOf(inking, grid, share) : [{ ...grid, across: 0, down: 0 }]
  const framings = placings.map((placing): Framing => {
    const samples = sampled(inking, grid, placing)
    const inks = inksOf(samples, placing)
    const likeness = likenessOf(samples, inks)
    const spanned = Math.max(placing.width / grid.width, placing.height / grid.height)
    const isOffCentre = flipsOf(inking).some(
      ([across, down]) => (across && placing.across) || (down && placing.down),
    )
    const merit =
      likeness.score - MISSIZED * Math.abs(spanned - (share ?? 1)) - (isOffCentre ? OFF_CENTRE : 0)
    return { ...samples, inks, likeness, merit }
  })
  return cheapest(framings, ({ merit }) => -merit) ?? framings[0]
}
