import { messageOf } from '@shared/base/words'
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
