import { plural } from '@shared/base/words'
import { captionOf } from '@shared/puzzles/puzzle'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { view } from '@renderer/document/view.svelte'
import { editorOf, hasEditor } from '@renderer/kinds'
import { focusBoard } from '@renderer/ui/board/focus'
import { isBlank, readCopied } from './clip'
import { copiedFrom, pasted } from './floating'
import { SELECT_TOOL, selection } from './selection.svelte'
import { canSelect } from './shapes'

/** A type of its own on the clipboard, so that cells are never read as a whole puzzle. */
export const CELLS_TYPE = 'application/x-regent-cells'

/** Copies, cuts and pastes the selected cells. */
class Transfer {
  /** For the Paste button, since a page may read the clipboard only when the user pastes. */
  lastCopied = $state('')

  copy(data: DataTransfer, cuts: boolean): void {
    const floating = selection.lift()
    if (!floating) return
    if (isBlank(floating.clip)) return notices.tell('Nothing is drawn wholly inside the selection')
    this.lastCopied = JSON.stringify(copiedFrom(floating))
    data.setData(CELLS_TYPE, this.lastCopied)
    if (cuts) doc.edit(selection.deleted() ?? doc.selected)
    else notices.tell(`Copied ${plural(floating.clip.cells.length, 'cell')}`)
  }

  paste(text: string): void {
    const { puzzle } = doc
    if (!hasEditor(puzzle)) return notices.tell('Add a puzzle to paste the cells into')
    const editor = editorOf(puzzle)
    const floating = canSelect(editor) && pasted(editor, puzzle, readCopied(text))
    if (!floating)
      return notices.tell(`${captionOf(puzzle)} cannot hold what is in the copied cells`)
    view.toolIds[puzzle.kind] = SELECT_TOOL
    doc.edit(selection.placed(floating))
    view.cursor = selection.cells[0]
    focusBoard()
  }
}

export const transfer = new Transfer()
