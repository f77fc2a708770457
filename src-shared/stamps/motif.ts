import { cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { cheapest, groupBy, memoize, memoizeWeakly, range } from '@shared/base/lists'
import { CLEAR, colourGap, SAME_COLOUR, type Artwork } from './artwork'

/** A colour as "#rrggbb" for each cell, or null for the background. */
export type Colouring = (string | null)[]

/** A picture at one cell to the pixel. */
export interface Motif extends Grid {
  colours: Colouring
}

const MOST_COLOURS = 8

/** The colours that stand for the rest, the commonest first. */
export const coloursIn = memoizeWeakly(({ pixels, isPixelArt }: Artwork): number[] => {
  const inked = pixels.filter((pixel) => pixel !== CLEAR)
  const uses = [...groupBy(inked, (pixel) => pixel)].sort(([, a], [, b]) => b.length - a.length)
  const tolerance = isPixelArt ? SAME_COLOUR / 2 : 1.5 * SAME_COLOUR
  const clusters: { colour: number; count: number }[] = []
  for (const [colour, { length }] of uses) {
    const near = clusters.find((cluster) => colourGap(cluster.colour, colour) <= tolerance)
    if (near) near.count += length
    else clusters.push({ colour, count: length })
  }
  return clusters
    .sort((a, b) => b.count - a.count)
    .filter(({ count }, i) => isPixelArt || i === 0 || count > inked.length / 60)
    .slice(0, MOST_COLOURS)
    .map(({ colour }) => colour)
})

/** The pixels along one axis that fall in the cell at `index`. */
function spanAt(index: number, cells: number, pixels: number): number[] {
  if (pixels < cells) return [Math.floor(((index + 0.5) * pixels) / cells)]
  // Pixels on a boundary count for both sides, which keeps a symmetric picture symmetric.
  const first = Math.ceil((index * pixels) / cells - 0.5)
  const last = Math.floor(((index + 1) * pixels) / cells - 0.5)
  return range(last - first + 1, Math.abs(first))
}

/** The artwork with `side` cells along its longer side. Each takes the commonest colour in it. */
export function motifOf(artwork: Artwork, side: number, mostColours = MOST_COLOURS): Motif {
  const scale = side / Math.max(artwork.width, artwork.height)
  const scaled = (length: number) => Math.max(1, Math.round(length * scale))
  const grid = { width: scaled(artwork.width), height: scaled(artwork.height) }
  const palette = coloursIn(artwork).slice(0, mostColours)
  const nearest = memoize((pixel: number) => cheapest(palette, (c) => colourGap(c, pixel)) ?? 0)
  const blocks = cellsOf(grid).map((cell) => {
    const columns = spanAt(columnOf(grid, cell), grid.width, artwork.width)
    const pixels = spanAt(rowOf(grid, cell), grid.height, artwork.height).flatMap((y) =>
      columns.map((x) => artwork.pixels[y * artwork.width + x]),
    )
    const inked = pixels.filter((pixel) => pixel !== CLEAR)
    const [colour] = cheapest(groupBy(inked, nearest), ([, votes]) => -votes.length) ?? [0]
    return { colour, cover: inked.length / pixels.length }
  })
  // A line drawing fills no cell, so cover is judged against the fullest.
  const enough = 0.42 * Math.max(...blocks.map(({ cover }) => cover))
  const colours = blocks.map(({ colour, cover }) =>
    cover > enough ? `#${colour.toString(16).padStart(6, '0')}` : null,
  )
  return { ...grid, colours }
}

const USUAL_SIDE = 9
const LARGEST_EXACT = 16

/** Pixel art keeps its own size, unless no board that people solve would hold it. */
export function usualSide({ width, height, isPixelArt }: Artwork): number {
  const side = Math.max(width, height)
  if (!isPixelArt || side > LARGEST_EXACT) return USUAL_SIDE
  return side < 3 ? 2 * side : side
}

/** The rows that cross a picture need columns beside it for their queens. */
export const usualBoard = (side: number): number => Math.max(8, side + 3)
