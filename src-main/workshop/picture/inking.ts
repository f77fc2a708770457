import { cellsOf, neighbourTable, piecesOf, touchTable, type Grid } from '@shared/base/grid'
import { cheapest, filled, groupBy, memoize, range } from '@shared/base/lists'
import { hidesInk, PAPER } from '@shared/draw/ink'
import { CLEAR, colourGap, type Artwork } from '@shared/stamps/artwork'
import { coloursIn, hexOf, numberOf } from '@shared/stamps/artwork-colours'
import { squaredColumns } from './squaring'

export const GROUND = 0
const UNKNOWN = -1

/** One piece of one ink, such as an eye. */
export interface Feature {
  ink: number
  /** Of the picture's pixels. */
  share: number
}

/** A picture in a few flat inks, with its specks and its outlines gone. */
export interface Inking extends Grid {
  /** For each pixel, an index into `colours`. */
  inks: number[]
  /** The first is for `GROUND`, and is null if that has no colour of its own. */
  colours: (string | null)[]
  features: Feature[]
  /** For each pixel. It is -1 in the ground that lies round the subject. */
  featureAt: number[]
  /** For each pixel of a line, such as a mouth or a stalk, how thick that is. Otherwise Infinity. */
  strokes: number[]
  /** How many pixels stand for one of the artist's, in pixel art. */
  pitch?: number
}

/** Divides evenly into most counts of stripes. */
const SIDE = 120
/** A line between two colours that is thinner than this is an outline, which no cell could show. */
const OUTLINE = { dark: 0.07 * SIDE, light: 0.035 * SIDE }
/** A line that is thinner than this would slip between a cell's samples. */
const HAIRLINE = 0.03 * SIDE
const SPECK = 0.0008

/** Gives each unknown pixel the ink that is nearest to it. */
function spread(grid: Grid, inks: number[]): void {
  const beside = neighbourTable(grid)
  const known = cellsOf(grid).filter((at) => inks[at] !== UNKNOWN)
  for (const at of known)
    for (const next of beside[at]) {
      if (inks[next] !== UNKNOWN) continue
      inks[next] = inks[at]
      known.push(next)
    }
}

/** The shortest straight run of a pixel's ink through it, and the inks beyond its ends. */
function crossingAt({ width, height }: Grid, inks: number[], at: number, beyond?: number) {
  const [x, y] = [at % width, Math.floor(at / width)]
  const endOf = (across: number, down: number) => {
    for (let steps = 1; steps < SIDE / 8; steps++) {
      const [p, q] = [x + steps * across, y + steps * down]
      const ink = p < 0 || q < 0 || p >= width || q >= height ? beyond : inks[q * width + p]
      if (ink !== inks[at]) return { steps: ink === undefined ? Infinity : steps, ink }
    }
    return { steps: Infinity }
  }
  const runs = [-1, 0, 1, 2].map((way) => {
    const [across, down] = way === 2 ? [0, 1] : [1, way]
    const [p, q] = [endOf(across, down), endOf(-across, -down)]
    return { length: (p.steps + q.steps - 1) * Math.hypot(across, down), isLine: p.ink === q.ink }
  })
  return cheapest(runs, ({ length }) => length) ?? runs[0]
}

const piecesIn = (grid: Grid, inks: number[]) =>
  [...groupBy(cellsOf(grid), (at) => inks[at]).values()].flatMap((pixels) =>
    piecesOf(grid, pixels, inks[pixels[0]] === GROUND ? neighbourTable(grid) : touchTable(grid)),
  )

/** Without specks and outlines, unless that would leave nothing, and with hairlines thickened. */
function cleaned(
  grid: Grid,
  inks: number[],
  colours: (string | null)[],
  beyond?: number,
): number[] {
  const left = [...inks]
  const hairlines: number[] = []
  for (const piece of piecesIn(grid, inks)) {
    const thickest = hidesInk(colours[inks[piece[0]]] ?? PAPER) ? OUTLINE.dark : OUTLINE.light
    const crossings = piece.map((at) => crossingAt(grid, inks, at, beyond))
    const isInked = inks[piece[0]] !== GROUND
    const rest = piece.filter(
      (_, i) => !isInked || crossings[i].isLine || crossings[i].length >= thickest,
    )
    const thin = piece.filter(
      (_, i) => isInked && crossings[i].isLine && crossings[i].length < HAIRLINE,
    )
    if (thin.length > Math.max(piece.length / 2, SIDE / 8)) hairlines.push(...thin)
    // An outline is thicker at its corners.
    const least = SPECK * inks.length * (rest.length < piece.length / 2 ? 8 : 1)
    for (const at of piece) left[at] = UNKNOWN
    for (const part of rest.length < least ? [] : piecesOf(grid, rest, touchTable(grid)))
      if (part.length >= least) for (const at of part) left[at] = inks[at]
  }
  const near = touchTable(grid)
  for (const at of hairlines)
    for (const next of near[at].flatMap((each) => near[each])) left[next] = inks[at]
  if (!left.some((ink) => ink > GROUND)) return inks
  spread(grid, left)
  return left
}

/** Each of `dropped` takes away the picture's colour that is nearest to it. Throws if none is left. */
export function inkingOf(artwork: Artwork, dropped: readonly string[] = []): Inking {
  const palette = coloursIn(artwork)
  const nearest = memoize((pixel: number) => cheapest(palette, (c) => colourGap(c, pixel)) ?? 0)
  const gone = dropped.map((hex) => nearest(numberOf(hex)))
  if (palette.every((colour) => gone.includes(colour)))
    throw new Error('Every colour of the picture is dropped')

  const longer = Math.max(artwork.width, artwork.height)
  const pitch = artwork.isPixelArt ? Math.round(SIDE / longer) : undefined
  const [width, height] = [artwork.width, artwork.height].map((length) =>
    Math.ceil(length * (pitch ?? SIDE / longer)),
  )
  let grid = { width, height }
  let inks = cellsOf(grid).map((at) => {
    const x = Math.floor((((at % width) + 0.5) * artwork.width) / width)
    const y = Math.floor(((Math.floor(at / width) + 0.5) * artwork.height) / height)
    const pixel = artwork.pixels[y * artwork.width + x]
    if (pixel === CLEAR) return GROUND
    return gone.includes(nearest(pixel)) ? UNKNOWN : 1 + palette.indexOf(nearest(pixel))
  })
  spread(grid, inks)

  const beyond = fillsPicture(artwork) ? undefined : GROUND
  const colours = [
    artwork.ground === undefined ? null : hexOf(artwork.ground),
    ...palette.map(hexOf),
  ]
  if (!pitch) inks = cleaned(grid, inks, colours, beyond)
  if (!pitch && beyond === undefined && width > height) {
    const columns = squaredColumns(grid, inks)
    inks = range(height).flatMap((y) => columns.map((x) => inks[y * width + x]))
    grid = { width: columns.length, height }
  }

  const isOnEdge = (at: number) => neighbourTable(grid)[at].length < 4
  const pieces = piecesIn(grid, inks).filter(
    (piece) => inks[piece[0]] !== GROUND || !piece.some(isOnEdge),
  )
  const featureAt = filled(inks.length, -1)
  for (const feature of range(pieces.length))
    for (const at of pieces[feature]) featureAt[at] = feature
  return {
    ...grid,
    inks,
    colours,
    features: pieces.map((piece) => ({ ink: inks[piece[0]], share: piece.length / inks.length })),
    featureAt,
    strokes: cellsOf(grid)
      .map((at) => crossingAt(grid, inks, at, beyond))
      .map(({ length, isLine }) => (isLine ? length : Infinity)),
    pitch,
  }
}

/** Whether it is a whole rectangle of several colours, as a flag or a scene is, with or without a margin. */
export const fillsPicture = (artwork: Artwork): boolean =>
  artwork.pixels.filter((pixel) => pixel === CLEAR).length < 0.02 * artwork.pixels.length &&
  coloursIn(artwork).length > 1
