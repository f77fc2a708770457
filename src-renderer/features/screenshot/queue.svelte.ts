import { readAnyPicture } from '@shared/jobs/picture'
import type { Screenshot } from '@shared/puzzles/screenshot'
import { runJob } from '@renderer/bridge'
import { view } from '@renderer/document/view.svelte'
import { pictures, readFile } from './pictures.svelte'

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
