import { createCanvas, loadImage, type Image } from 'canvas'
import { imageDimensionsFromData } from 'image-dimensions'
import type { KindName } from '@shared/kinds'
import type { BoardReading } from '@shared/puzzles/screenshot'
import { artworkOf, type Artwork } from '@shared/stamps/artwork'
import { readBoard } from './reading'

const MAX_MEGAPIXELS = 50
const MAX_SIDE = 20_000

/** A larger picture is scaled down to this before it is read. */
const WORKING_PIXELS = 4e6
const ARTWORK_SIDE = 1024

const DAMAGED = 'the picture is damaged or cut short'

/** A few bytes can claim any size, so the header is checked before anything is decoded. */
function checkHeader(bytes: Uint8Array): void {
  const header = imageDimensionsFromData(bytes)
  if (!header) throw new Error(DAMAGED)
  const { width, height, type } = header
  if (type !== 'png' && type !== 'jpeg') {
    throw new Error(`the picture is in ${type.toUpperCase()} format; save it as PNG or JPEG`)
  }
  if (width * height > MAX_MEGAPIXELS * 1e6 || Math.max(width, height) > MAX_SIDE) {
    const limit = `${MAX_MEGAPIXELS} megapixels and ${MAX_SIDE.toLocaleString('en')} a side`
    throw new Error(`the picture is ${width}×${height} pixels, and the limit is ${limit}`)
  }
}

export async function decoded(bytes: Uint8Array): Promise<Image> {
  checkHeader(bytes)
  return loadImage(bytes).catch(() => Promise.reject(new Error(DAMAGED)))
}

/** Reads an icon or pixel art. Throws the reason if it cannot. */
export async function readArtwork(bytes: Uint8Array): Promise<Artwork> {
  const image = await decoded(bytes)
  const scale = Math.min(1, ARTWORK_SIDE / Math.max(image.width, image.height))
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
  const pen = createCanvas(width, height).getContext('2d')
  pen.imageSmoothingEnabled = false
  pen.drawImage(image, 0, 0, width, height)
  return artworkOf(pen.getImageData(0, 0, width, height), image)
}

/**
 * Reads the Queens board in a PNG or JPEG file. Throws the reason if it cannot. If the user gave
 * the `kind` as Queens, a board is not refused for looking like something else.
 */
export async function readScreenshot(bytes: Uint8Array, kind?: KindName): Promise<BoardReading> {
  const image = await decoded(bytes)
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (image.width * image.height)))
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
  const pen = createCanvas(width, height).getContext('2d')
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, width, height)
  pen.imageSmoothingQuality = 'medium'
  pen.drawImage(image, 0, 0, image.width * scale, image.height * scale)
  const reading = readBoard(pen.getImageData(0, 0, width, height), kind === 'queens')
  for (const measure of ['left', 'top', 'width', 'height'] as const)
    reading.rectangle[measure] /= scale
  return reading
}
