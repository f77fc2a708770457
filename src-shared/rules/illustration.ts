import { range } from '@shared/base/lists'
import type { Illustration } from './rule'
import type { Hue } from './shading'

/** The side of the largest illustration whose cells can still be counted. */
export const LARGEST_DRAWN = 8

export const squareText = (side: number, at: (row: number, column: number) => number): string =>
  range(side)
    .map((row) =>
      range(side)
        .map((column) => at(row, column))
        .join(''),
    )
    .join(' ')

/** In the two texts, a 1 is a cell of this hue. */
export function inHue(hue: Hue, right: string, wrong: string): Illustration {
  const drawn = (text: string) =>
    hue === 'shaded' ? text : text.replace(/\d/g, (value) => String(1 - Number(value)))
  return { right: drawn(right), wrong: drawn(wrong) }
}
