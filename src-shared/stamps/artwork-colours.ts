import { cellsOf, neighbourTable } from '@shared/base/grid'
import { groupBy, memoizeWeakly } from '@shared/base/lists'
import { CLEAR, colourGap, SAME_COLOUR, type Artwork } from './artwork'

const MOST_COLOURS = 8
/** An eye may be this little of a face. */
const LEAST_SHARE = 0.001

export const hexOf = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`
export const numberOf = (hex: string): number => parseInt(hex.slice(1), 16)

/** The colours that stand for the rest, the commonest first. */
export const coloursIn = memoizeWeakly((artwork: Artwork): number[] => {
  const { pixels, isPixelArt } = artwork
  const beside = neighbourTable(artwork)
  const inked = cellsOf(artwork).filter((at) => pixels[at] !== CLEAR)
  // The blends along an edge are not colours of the picture.
  const flat = inked.filter(
    (at) => beside[at].filter((next) => colourGap(pixels[at], pixels[next]) > 12).length < 2,
  )
  const counted = isPixelArt || flat.length < inked.length / 4 ? inked : flat
  const uses = [...groupBy(counted, (at) => pixels[at])].sort(([, a], [, b]) => b.length - a.length)
  const tolerance = isPixelArt ? SAME_COLOUR / 2 : 1.5 * SAME_COLOUR
  const clusters: { colour: number; count: number }[] = []
  for (const [colour, { length }] of uses) {
    const near = clusters.find((cluster) => colourGap(cluster.colour, colour) <= tolerance)
    if (near) near.count += length
    else clusters.push({ colour, count: length })
  }
  return clusters
    .sort((a, b) => b.count - a.count)
    .filter(({ count }) => count >= LEAST_SHARE * pixels.length)
    .slice(0, MOST_COLOURS)
    .map(({ colour }) => colour)
})
