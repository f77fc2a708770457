import type { Symmetry } from '@shared/base/cell-map'
import { ascending, distinct } from '@shared/base/lists'
import { outlineCells } from '@shared/draw/lines'
import { PAPER } from '@shared/draw/scene'
import type { Puzzle } from '@shared/kinds'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { editorOf } from '@renderer/kinds'
import { FOCUS_COLOUR, type Overlay } from '@renderer/ui/board/overlays'
import { cellsUnder, flattened, lifted, shifted, turned, type Floating } from './floating'
import { withoutClip } from './layers'
import { modesOf, type SelectMode } from './shapes'

export const SELECT_TOOL = 'select'

interface Selected {
  cells: number[]
  /** Present once the cells have been moved or pasted. */
  floating?: Floating
}

/** The selected cells of the board. Methods that return a puzzle leave the edit to their caller. */
class Selection {
  wantedMode = $state<SelectMode>('rectangle')
  /** By the puzzle that each move made, so that Undo moves the outline back, and any other edit drops it. */
  states = $state.raw(new WeakMap<Puzzle, Selected>())

  private readonly current = $derived.by(() => {
    const { puzzle } = doc
    return puzzle && view.toolIds[puzzle.kind] === SELECT_TOOL ? this.states.get(puzzle) : undefined
  })

  readonly cells = $derived(this.current?.cells ?? [])

  modeOn(puzzle: Puzzle): SelectMode {
    const modes = modesOf(editorOf(puzzle), puzzle)
    return modes.includes(this.wantedMode) ? this.wantedMode : modes[0]
  }

  select(cells: number[]): void {
    this.states = new WeakMap(
      cells.length > 0 ? [[doc.selected, { cells: ascending(distinct(cells)) }]] : [],
    )
  }

  /** What is selected, lifted off the board if it is not already. */
  lift(): Floating | undefined {
    const { current } = this
    return (
      current && (current.floating ?? lifted(editorOf(doc.selected), doc.selected, current.cells))
    )
  }

  /** The puzzle with the clip laid down, still selected. */
  placed(floating: Floating): Puzzle {
    // A copy, since a clip with nothing in it may give the same puzzle in two places.
    const puzzle = { ...flattened(editorOf(floating.under), floating) }
    this.states.set(puzzle, { cells: cellsUnder(floating), floating })
    return puzzle
  }

  shifted(rows: number, columns: number): Puzzle | null {
    const floating = this.lift()
    const moved = floating && shifted(floating, rows, columns)
    return moved ? this.placed(moved) : null
  }

  turned(symmetry: Symmetry): Puzzle | null {
    const floating = this.lift()
    return floating ? this.placed(turned(floating, symmetry)) : null
  }

  deleted(): Puzzle | null {
    const { current } = this
    if (!current) return null
    // A copy, or the selection that this board had before a paste would come back with it.
    return {
      ...(current.floating?.under ??
        withoutClip(editorOf(doc.selected), doc.selected, current.cells)),
    }
  }
}

export const selection = new Selection()

/** Only an outline, so that the colours inside can still be judged. */
export const selectionOverlay =
  (cells: number[]): Overlay =>
  (scene) => {
    outlineCells(scene, cells, PAPER, scene.thickLine + 5 * scene.thinLine)
    outlineCells(scene, cells, FOCUS_COLOUR, scene.thickLine + scene.thinLine)
  }
