import { createCanvas, loadImage, type Image } from 'canvas'
import { PAPER } from '@shared/draw/scene'
import { illustrationIn } from '@shared/publish/illustration'
import type { PublishOptions } from '@shared/publish/options'
import type { Illustration } from '@shared/publish/page'
import { decoded } from '@main/formats/screenshot'
import type { SvgPen } from './svg-pen'

const JPEG_QUALITY = 93

/** On white, as a JPEG, which can hold no transparency. */
function flattened(image: Image, scale: number, isGrey = false): Promise<Buffer> {
  const canvas = createCanvas(Math.ceil(scale * image.width), Math.ceil(scale * image.height))
  const context = canvas.getContext('2d')
  context.fillStyle = PAPER
  context.fillRect(0, 0, canvas.width, canvas.height)
  if (isGrey) context.filter = 'grayscale(1)'
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.encode('jpeg', JPEG_QUALITY)
}

/** A chosen picture as the pack keeps it. Throws the reason if it cannot be read. */
export async function storedPicture(bytes: Uint8Array, longestSide: number): Promise<string> {
  const image = await decoded(bytes)
  const jpeg = await flattened(
    image,
    Math.min(1, longestSide / Math.max(image.width, image.height)),
  )
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`
}

/** The picture that a file's pages show, ready for any pen. */
export async function illustrationFor(
  options: PublishOptions,
): Promise<(pen: Pick<SvgPen, 'drawImage'>) => Illustration | undefined> {
  const { url, isGrey, name } = illustrationIn(options)
  if (!url) return () => undefined
  const stored = await decoded(Buffer.from(url.slice(url.indexOf(',')), 'base64')).catch(() => {
    throw new Error(`${name} is damaged; choose it again`)
  })
  const image = await loadImage(await flattened(stored, 1, isGrey))
  return (pen) => ({
    width: image.width,
    height: image.height,
    drawIn: ({ x, y, width, height }) => pen.drawImage(image, x, y, width, height),
  })
}
