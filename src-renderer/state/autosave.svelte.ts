import { messageOf } from '@shared/words'
import { request } from '../bridge'
import { doc } from './document.svelte'
import { notices } from './notices.svelte'

/** From the first change to the write, however many changes follow it. */
const DELAY_MS = 700

class Autosave {
  /** Work that an earlier run left. Nothing is written over it until the user has chosen. */
  found = $state.raw<{ title: string; count: number } | undefined>()
  private timer?: ReturnType<typeof setTimeout>
  private hasFailed = false

  /** Call once, from a component. */
  follow(): void {
    $effect(() => {
      void [doc.entries, doc.details]
      if (this.found) return
      if (doc.dirty) this.timer ??= setTimeout(() => this.write(), DELAY_MS)
      else this.write()
    })
  }

  async restore(): Promise<void> {
    doc.load(await request('restoreUnsaved'))
    this.found = undefined
  }

  private write(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    const work = doc.dirty ? { index: doc.index, pack: JSON.stringify(doc.pack) } : null
    request('autosave', work).then(
      () => (this.hasFailed = false),
      (error) => {
        if (!this.hasFailed) notices.error = `Autosave has stopped working. ${messageOf(error)}`
        this.hasFailed = true
      },
    )
  }
}

export const autosave = new Autosave()
