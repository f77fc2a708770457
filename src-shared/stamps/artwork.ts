import * as v from 'valibot'
import { cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { clamp, distinct, range } from '@shared/base/lists'
import { wholeNumber } from '@shared/board/fields'

/** Red, green, blue and alpha for each pixel. */
export interface Pixels extends Grid {
  data: ArrayLike<number>
}

interface Rectangle extends Grid {
  left: number
  top: number
}

export const CLEAR = -1

/** A picture cropped to its subject. Each pixel is 0xrrggbb, or `CLEAR` for the background. */
export interface Artwork extends Grid {
  pixels: number[]
  /** Whether these are the very pixels that the artist drew, however they had been scaled up. */
  isPixelArt: boolean
  /** The colour of the background, unless that was transparent or there was none. */
  ground?: number
  /** Where the subject is, as shares of the picture's width and height. */
  crop: Rectangle
  /** The whole picture's size, in its own pixels. */
  picture: Grid
}

/** JPEG noise stays within this. */
export const SAME_COLOUR = 36
const MOST_ART_PIXELS = 40
const WORKING_SIDE = 128
/** No flag has more sorts of both rows and columns. */
const MOST_BANDS = 4

const side = wholeNumber(1, WORKING_SIDE)
const extent = { width: v.number(), height: v.number() }

export const artworkSchema: v.GenericSchema<unknown, Artwork> = v.pipe(
  v.object({
    width: side,
    height: side,
    pixels: v.array(v.number()),
    isPixelArt: v.boolean(),
    ground: v.optional(v.number()),
    crop: v.object({ ...extent, left: v.number(), top: v.number() }),
    picture: v.object(extent),
  }),
  v.check(({ width, height, pixels }) => pixels.length === width * height),
)

/** The greatest difference in any channel. */
export function colourGap(a: number, b: number): number {
  if (a === CLEAR || b === CLEAR) return a === b ? 0 : 255
  const gap = (shift: number) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))
  return Math.max(gap(0), gap(8), gap(16))
}

function packed({ width, height, data }: Pixels): Int32Array {
  return new Int32Array(width * height).map((_, i) =>
    data[4 * i + 3] < 128 ? CLEAR : (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2],
  )
}

/** Clears a plain background from the edges inwards, so that the whites of eyes stay, and gives its colour. */
function clearBackground(pixels: Int32Array, { width, height }: Grid): number | undefined {
  const border = [
    ...range(width).flatMap((x) => [x, (height - 1) * width + x]),
    ...range(height).flatMap((y) => [y * width, y * width + width - 1]),
  ]
  if (border.some((i) => pixels[i] === CLEAR)) return
  const corners = [0, width - 1, (height - 1) * width, height * width - 1].map((i) => pixels[i])
  const isLike = (colour: number) => (other: number) => colourGap(colour, other) <= SAME_COLOUR
  const share = (colour: number) =>
    border.filter((i) => isLike(colour)(pixels[i])).length / border.length
  // Tightly cropped art covers much of the border, but seldom the corners.
  const ground = corners.find((c) => corners.every(isLike(c)) || share(c) > 0.5)
  if (ground === undefined) return
  const waiting = [...border]
  for (let i = waiting.pop(); i !== undefined; i = waiting.pop()) {
    if (colourGap(pixels[i], ground) > SAME_COLOUR) continue
    pixels[i] = CLEAR
    if (i % width > 0) waiting.push(i - 1)
    if (i % width < width - 1) waiting.push(i + 1)
    if (i >= width) waiting.push(i - width)
    if (i + width < pixels.length) waiting.push(i + width)
  }
  return ground
}

function subjectOf(pixels: Int32Array, grid: Grid): Rectangle | null {
  const inRow = new Int32Array(grid.height)
  const inColumn = new Int32Array(grid.width)
  pixels.forEach((pixel, i) => {
    if (pixel === CLEAR) return
    inRow[rowOf(grid, i)]++
    inColumn[columnOf(grid, i)]++
  })
  // In a large picture, a stray pixel or two is noise.
  const least = Math.min(grid.width, grid.height) > 2 * MOST_ART_PIXELS ? 3 : 1
  const isInked = (count: number) => count >= least
  const [left, top] = [inColumn.findIndex(isInked), inRow.findIndex(isInked)]
  if (left < 0 || top < 0) return null
  const [right, bottom] = [inColumn.findLastIndex(isInked), inRow.findLastIndex(isInked)]
  return { left, top, width: right - left + 1, height: bottom - top + 1 }
}

function cropped(pixels: Int32Array, picture: Grid, fullSize: Grid): Artwork {
  const subject = subjectOf(pixels, picture)
  if (!subject) throw new Error('the picture is blank')

  const { left, top, width, height } = subject
  const longer = Math.max(width, height)
  const gridWith = (side: number): Grid => ({
    width: Math.max(1, Math.round((width * side) / longer)),
    height: Math.max(1, Math.round((height * side) / longer)),
  })
  const sample = (grid: Grid, cell: number, across = 0.5, down = 0.5) => {
    const x = left + Math.floor(((columnOf(grid, cell) + across) * width) / grid.width)
    const y = top + Math.floor(((rowOf(grid, cell) + down) * height) / grid.height)
    return pixels[y * picture.width + x]
  }
  const isBlocky = (grid: Grid) => {
    const pitch = width / grid.width
    if (Math.abs(pitch * grid.height - height) > Math.max(1, 0.3 * pitch)) return false
    // Compression and smoothing blur the rim of each block.
    const rim = pitch < 12 ? clamp(1 / pitch, 0.25, 0.4) : Math.max(3 / pitch, 0.1)
    const places = pitch > 40 ? range(9, 1).map((i) => i / 10) : [rim, 0.5, 1 - rim]
    return cellsOf(grid).every((cell) => {
      const middle = sample(grid, cell)
      const matches = (x: number, y: number) =>
        colourGap(sample(grid, cell, x, y), middle) <= SAME_COLOUR
      return places.every((x) => places.every((y) => matches(x, y)))
    })
  }

  const native = range(Math.min(longer, MOST_ART_PIXELS), 1).map(gridWith).find(isBlocky)
  const grid = native ?? gridWith(Math.min(longer, WORKING_SIDE))
  return {
    ...grid,
    pixels: cellsOf(grid).map((cell) => sample(grid, cell)),
    isPixelArt: native !== undefined,
    picture: { width: fullSize.width, height: fullSize.height },
    crop: {
      left: left / picture.width,
      top: top / picture.height,
      width: width / picture.width,
      height: height / picture.height,
    },
  }
}

export const isWhite = (colour: number): boolean => colourGap(colour, 0xffffff) <= SAME_COLOUR

/** Whether what is left is a flag's cross or band, which runs off two opposite edges at its full width. */
function isBand(artwork: Artwork, ground: number): boolean {
  const { width, height, pixels, crop, picture, isPixelArt } = artwork
  const rows = range(height).map((y) => pixels.slice(y * width, (y + 1) * width))
  const columns = range(width).map((x) => rows.map((row) => row[x]))
  const inked = (line: number[]) => line.filter((pixel) => pixel !== CLEAR).length
  const runsOff = (lines: number[][]) =>
    [lines, lines.toReversed()].every(
      (each) => inked(each[0]) >= 0.7 * inked(each[Math.floor(each.length / 16)]),
    )
  // A sprite or a logo may be cropped as tightly, on white paper.
  const isSprite =
    isPixelArt && [rows, columns].every((lines) => distinct(lines.map(String)).length > MOST_BANDS)
  if (isWhite(ground) && (isSprite || picture.width < 1.2 * picture.height)) return false
  return (crop.height === 1 && runsOff(rows)) || (crop.width === 1 && runsOff(columns))
}

/** Throws if the picture is blank. It may have been scaled down from `fullSize`. */
export function artworkOf(picture: Pixels, fullSize: Grid): Artwork {
  const pixels = packed(picture)
  const ground = clearBackground(pixels, picture)
  const artwork = cropped(pixels, picture, fullSize)
  if (ground === undefined) return artwork
  return isBand(artwork, ground)
    ? cropped(packed(picture), picture, fullSize)
    : { ...artwork, ground }
}
