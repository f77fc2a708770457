import { plural } from '@shared/base/words'
import type { Payload } from '@shared/protocol/ipc'
import { live } from '@renderer/analysis/live.svelte'
import { request } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { lifecycle } from '@renderer/document/open-pack'

import { addPuzzles, browser } from '@renderer/features/pack/browser.svelte'
import { playtest } from '@renderer/features/play/playtest.svelte'
import { isPictureFile, screenshots } from '@renderer/features/screenshot/pictures.svelte'
import { selection } from '@renderer/features/selection/selection.svelte'
import { CELLS_TYPE, transfer } from '@renderer/features/selection/transfer.svelte'

export const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea, dialog') !== null

export const addText = (text: string): Promise<void> =>
  lifecycle.editLater(async () => addPuzzles(await request('readPasted', text)))

export const addPicture = (file: File): Promise<void> =>
  lifecycle.editLater(() => screenshots.addFile(file))

/** With the keyboard in the pack's list, it is puzzles that are meant. */
const copiesCells = () =>
  selection.cells.length > 0 && !playtest.game && !!document.activeElement?.matches('body, main *')

/** Copies or cuts the selected cells, or else the selected puzzles as JSON lines. */
export function oncopy(event: ClipboardEvent): void {
  const puzzles = doc.chosenPuzzles
  if (isInField(event) || String(getSelection()) || puzzles.length === 0) return
  event.preventDefault()
  if (event.clipboardData && copiesCells())
    return transfer.copy(event.clipboardData, event.type === 'cut')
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
  const cells = event.clipboardData?.getData(CELLS_TYPE)
  if (cells && playtest.game) return notices.tell('Go back to editing to change the board')
  if (cells) return void notices.guard(() => transfer.paste(cells))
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
