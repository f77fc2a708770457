import { createCanvas, loadImage, type Canvas, type Image } from 'canvas'
import { PAPER, type Pen } from '@shared/draw/scene'
import { illustrationIn } from '@shared/publish/illustration'
import { LONGEST_SIDES, type PublishOptions } from '@shared/publish/options'
import type { Illustration } from '@shared/publish/page'
import { decoded } from '@main/formats/screenshot'

const JPEG_QUALITY = 93

function drawn(image: Image, scale: number, ground: string, isGrey = false): Canvas {
  const canvas = createCanvas(Math.ceil(scale * image.width), Math.ceil(scale * image.height))
  const context = canvas.getContext('2d')
  context.fillStyle = ground
  context.fillRect(0, 0, canvas.width, canvas.height)
  if (isGrey) context.filter = 'grayscale(1)'
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas
}

/** A chosen picture as the pack keeps it. Only a logo stays transparent. Throws why if it is unreadable. */
export async function storedPicture(bytes: Uint8Array, use: keyof typeof LONGEST_SIDES) {
  const image = await decoded(bytes)
  const scale = Math.min(1, LONGEST_SIDES[use] / Math.max(image.width, image.height))
  if (use === 'logo') return drawn(image, scale, 'transparent').toDataURL('image/png')
  const jpeg = await drawn(image, scale, PAPER).encode('jpeg', JPEG_QUALITY)
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`
}

/** The picture that a file's pages show, ready for any pen. */
export async function illustrationFor(
  options: PublishOptions,
): Promise<(pen: Pen) => Illustration | undefined> {
  const { url, isGrey, name } = illustrationIn(options)
  if (!url) return () => undefined
  const stored = await decoded(Buffer.from(url.slice(url.indexOf(',')), 'base64')).catch(() => {
    throw new Error(`${name} is damaged; choose it again`)
  })
  // A press takes no transparency, and a JPEG can hold none.
  const image = await loadImage(await drawn(stored, 1, PAPER, isGrey).encode('jpeg', JPEG_QUALITY))
  return (pen) => ({
    width: image.width,
    height: image.height,
    drawIn: ({ x, y, width, height }) =>
      pen.drawImage(image as unknown as ImageBitmap, x, y, width, height),
  })
}
