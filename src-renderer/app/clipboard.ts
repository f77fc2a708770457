import { plural } from '@shared/base/words'
import type { Payload } from '@shared/protocol/ipc'
import { live } from '@renderer/analysis/live.svelte'
import { request } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { lifecycle } from '@renderer/document/open-pack'
import { addPuzzles } from '@renderer/features/pack/adding'
import { browser } from '@renderer/features/pack/browser.svelte'
import { isPictureFile, screenshots } from '@renderer/features/screenshot/queue.svelte'

export const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea, dialog') !== null

export const addText = (text: string): Promise<void> =>
  lifecycle.editLater(async () => addPuzzles(await request('readPasted', text)))

export const addPicture = (file: File): Promise<void> =>
  lifecycle.editLater(() => screenshots.addFile(file))

/** Copies or cuts the selected puzzles as JSON lines, which carry everything. */
export function oncopy(event: ClipboardEvent): void {
  const puzzles = doc.chosenPuzzles
  if (isInField(event) || String(getSelection()) || puzzles.length === 0) return
  event.preventDefault()
  event.clipboardData?.setData(
    'text/plain',
    puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n'),
  )
  if (event.type === 'cut') browser.remove()
  else notices.tell(`Copied ${plural(puzzles.length, 'puzzle')}`)
}

export function onpaste(event: ClipboardEvent): void {
  if (isInField(event)) return
  event.preventDefault()
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const picture = [...(event.clipboardData?.files ?? [])].find(isPictureFile)
  // A spreadsheet copies its cells as a picture too, and a picture may come with its address.
  if (picture && !text.trim().includes('\n')) void notices.guard(() => addPicture(picture))
  else if (text) void notices.guard(() => addText(text))
}

export async function copyBoard(as: Payload<'copyBoard'>['as']): Promise<void> {
  if (!doc.puzzle) return
  await request('copyBoard', { puzzle: doc.puzzle, solution: live.shownSolution, as })
  notices.tell(`Copied the board as ${{ image: 'an image', text: 'text', link: 'a link' }[as]}`)
}
