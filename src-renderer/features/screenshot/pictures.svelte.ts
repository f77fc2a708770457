import { messageOf } from '@shared/base/words'
import { readAnyPicture } from '@shared/jobs/picture'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import type { Drawing } from '@shared/puzzles/picture'
import { TOO_LARGE, type Screenshot } from '@shared/puzzles/screenshot'
import { runJob } from '@renderer/bridge'
import { view } from '@renderer/document/view.svelte'

export async function readFile<T>(
  file: File,
  read: (bytes: Uint8Array<ArrayBuffer>) => Promise<T>,
): Promise<T> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE)
    return await read(new Uint8Array(await file.arrayBuffer()))
  } catch (error) {
    throw new Error(`Could not read the picture: ${messageOf(error)}`, { cause: error })
  }
}

const drawingOf = async (name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Drawing> => ({
  name,
  bytes,
  artwork: await runJob('readArtwork', bytes),
})

/** The picture that is being made into a puzzle. */
class Pictures {
  drawing = $state.raw<Drawing | null>(null)

  show(drawing: Drawing): void {
    this.drawing = drawing
    view.dialog = 'picture'
  }

  async showFile(file: File): Promise<void> {
    this.show(await readFile(file, (bytes) => drawingOf(file.name, bytes)))
  }

  /** Pixel art can pass for a board. */
  async showInstead({ name, bytes }: Screenshot): Promise<void> {
    this.show(await drawingOf(name, bytes.slice()))
  }
}

export const pictures = new Pictures()

export const isPictureFile = ({ type }: File): boolean => type.startsWith('image/')

/** The pictures whose readings the user has yet to check. */
class Queue {
  waiting = $state.raw<Screenshot[]>([])

  add(screenshots: Screenshot[]): void {
    this.waiting = [...this.waiting, ...screenshots]
    if (screenshots.length > 0) view.dialog = 'screenshot'
  }

  /** For a picture that has no path: one from the clipboard, or dragged out of a browser. */
  async addFile(file: File): Promise<void> {
    const picture = await readFile(file, (bytes) => readAnyPicture(runJob, file.name, bytes))
    if ('artwork' in picture) pictures.show(picture)
    else this.add([picture])
  }
}

export const screenshots = new Queue()
