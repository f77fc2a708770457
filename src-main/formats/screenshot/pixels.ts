import { serializeHex } from 'culori/fn'
import { clamp } from '@shared/base/lists'

/** Opaque RGBA, in row order. */
export interface Pixels {
  width: number
  height: number
  data: Uint8ClampedArray
}

/** Brightness and two colour differences, as JPEG has them, on a scale of 255. */
export type Colour = readonly [luma: number, blue: number, red: number]

export const lumaOf = (r: number, g: number, b: number): number => 0.299 * r + 0.587 * g + 0.114 * b

const BLUE_SCALE = 0.564
const RED_SCALE = 0.713

export function colourAt({ width, height, data }: Pixels, x: number, y: number): Colour {
  const at = 4 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1))
  const luma = lumaOf(data[at], data[at + 1], data[at + 2])
  return [luma, BLUE_SCALE * (data[at + 2] - luma), RED_SCALE * (data[at] - luma)]
}

export function hexOf([luma, blue, red]: Colour): string {
  const [r, b] = [luma + red / RED_SCALE, luma + blue / BLUE_SCALE]
  const g = (luma - lumaOf(r, 0, b)) / lumaOf(0, 1, 0)
  return serializeHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 })
}

/** Colours nearer than the first are one, and colours further apart than the second are two. */
export const SAME_COLOUR = 2.5
export const OTHER_COLOUR = 16

export const distance = (p: Colour, q: Colour): number =>
  Math.sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2)

/** Sums up each channel of some colours by itself. */
export function blend(colours: Colour[], average: (values: number[]) => number): Colour {
  const channel = (index: number) => average(colours.map((colour) => colour[index]))
  return [channel(0), channel(1), channel(2)]
}
