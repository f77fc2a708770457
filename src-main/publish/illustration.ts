import { createCanvas, loadImage, type Canvas, type Image, type SKRSContext2D } from 'canvas'
import { PAPER, type Pen } from '@shared/draw/scene'
import { illustrationIn } from '@shared/publish/illustration'
import type { PublishOptions } from '@shared/publish/options'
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

/** A chosen picture as the pack keeps it, with its transparency only if `isClear`. Throws the reason if it cannot be read. */
export async function storedPicture(
  bytes: Uint8Array,
  longestSide: number,
  isClear = false,
): Promise<string> {
  const image = await decoded(bytes)
  const canvas = drawn(
    image,
    Math.min(1, longestSide / Math.max(image.width, image.height)),
    isClear ? 'transparent' : PAPER,
  )
  return isClear
    ? canvas.toDataURL('image/png')
    : `data:image/jpeg;base64,${(await canvas.encode('jpeg', JPEG_QUALITY)).toString('base64')}`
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
      (pen as unknown as SKRSContext2D).drawImage(image, x, y, width, height),
  })
}
