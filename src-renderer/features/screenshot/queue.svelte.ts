import { messageOf } from '@shared/base/words'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import { TOO_LARGE, type Screenshot } from '@shared/puzzles/screenshot'
import { runJob } from '@renderer/bridge'
import { view } from '@renderer/document/view.svelte'

export const isPictureFile = ({ type }: File): boolean => type.startsWith('image/')

async function screenshotOf(file: File): Promise<Screenshot> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE)
    const bytes = new Uint8Array(await file.arrayBuffer())
    return { name: file.name, bytes, reading: await runJob('readPicture', bytes) }
  } catch (error) {
    throw new Error(`Could not read the picture: ${messageOf(error)}`, { cause: error })
  }
}

/** The pictures whose readings the user has yet to check. */
class Queue {
  waiting = $state.raw<Screenshot[]>([])

  add(screenshots: Screenshot[]): void {
    this.waiting = [...this.waiting, ...screenshots]
    if (screenshots.length > 0) view.dialog = 'screenshot'
  }

  /** For a picture that has no path: one from the clipboard, or dragged out of a browser. */
  async addFile(file: File): Promise<void> {
    this.add([await screenshotOf(file)])
  }
}

export const screenshots = new Queue()
