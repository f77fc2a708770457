import { plural } from '@shared/words'
import { request } from '../bridge'
import { doc } from './document.svelte'
import { addPuzzles } from './files'
import { notices } from './notices.svelte'

export const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea, dialog') !== null

export const addText = async (text: string): Promise<void> =>
  addPuzzles(await request('readPasted', text))

/** Copies or cuts the selected puzzles as JSON lines, which carry everything. */
export function oncopy(event: ClipboardEvent): void {
  const puzzles = doc.chosenPuzzles
  if (isInField(event) || String(getSelection()) || puzzles.length === 0) return
  event.preventDefault()
  event.clipboardData?.setData(
    'text/plain',
    puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n'),
  )
  if (event.type === 'cut') doc.remove()
  else notices.tell(`Copied ${plural(puzzles.length, 'puzzle')}`)
}

export function onpaste(event: ClipboardEvent): void {
  if (isInField(event)) return
  event.preventDefault()
  const text = event.clipboardData?.getData('text/plain')
  if (text) void notices.guard(() => addText(text))
}
