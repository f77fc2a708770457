import { PAPER } from '@shared/draw/scene'

/** Enough for 300 dots an inch across a title page, and little enough to keep in a pack. */
const LONGEST_SIDE = 1600
const JPEG_QUALITY = 0.9

/** A chosen picture as the pack keeps it. */
export async function storedPicture(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that can be read`)
  })
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(scale * image.width)
  canvas.height = Math.ceil(scale * image.height)
  const pen = canvas.getContext('2d')!
  pen.fillStyle = PAPER
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY)
}

async function decoded(url: string): Promise<ImageBitmap> {
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (sign) => sign.charCodeAt(0))
  return createImageBitmap(new Blob([bytes]))
}

/** The stored picture, ready to draw. One that is damaged is left out. Make it in a component. */
export class TitlePicture {
  bitmap = $state.raw<ImageBitmap>()

  constructor(urlOf: () => string) {
    const url = $derived(urlOf())
    $effect(() => {
      const wanted = url
      const show = (bitmap?: ImageBitmap) => wanted === url && (this.bitmap = bitmap)
      decoded(wanted).then(show, () => show())
    })
  }
}
