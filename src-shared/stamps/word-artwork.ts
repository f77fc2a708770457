import { square } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { artworkOf, type Artwork } from './artwork'
import { numberOf } from './artwork-colours'
import { layWord } from './letters'

/** Deeper than any swatch, so that a shape is seen before the regions round it. */
export const MOTIF_COLOURS = ['#d6336c', '#2569d0', '#0f8f6a', '#d9620b', '#7a48d6']

/** A word as pixel art, in as small a square as holds it. Throws why if that is over `most` cells. */
export function wordArtwork(text: string, most: number): Artwork {
  const side = range(most, 1).find((each) => 'letters' in layWord(text, square(each))) ?? most
  const laid = layWord(text, square(side))
  if ('problem' in laid) throw new Error(laid.problem)
  const data = filled(4 * side * side, 0)
  laid.letters.forEach(({ cells }, i) => {
    const colour = numberOf(MOTIF_COLOURS[i % MOTIF_COLOURS.length])
    for (const cell of cells)
      data.splice(4 * cell, 4, colour >> 16, (colour >> 8) & 255, colour & 255, 255)
  })
  return artworkOf({ ...square(side), data }, square(side))
}
