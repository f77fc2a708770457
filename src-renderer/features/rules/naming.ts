import { Tag } from '@lucide/svelte'
import { memoizeWeakly } from '@shared/base/lists'
import { decorationsOn } from '@shared/board/decorations'
import { outlineCells } from '@shared/draw/lines'
import { looksIn, type Look } from '@shared/drawings/looks'
import type { Motif } from '@shared/drawings/motif'
import { keepsTo, meaningName, meaningsOf, readAs } from '@shared/drawings/reading'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { EditorTool } from '@renderer/families/editor'
import { FOCUS_COLOUR } from '@renderer/ui/board/overlays'

/** The drawings of a Sudoku that could be clues. */
export const looksOf = memoizeWeakly((puzzle: Puzzle): Look[] =>
  puzzle.kind === 'sudoku' ? looksIn(gridOf(puzzle), decorationsOn(puzzle, gridOf(puzzle))) : [],
)

/** The one that lies on a cell and is smallest, with all that are like it. A line starts at its end that is nearer the cell. */
export function drawingAt(puzzle: Puzzle, cell: number): { one: Look; all: Look } | undefined {
  const found = looksOf(puzzle).flatMap((all) =>
    all.filter(({ cells }) => cells.includes(cell)).map((motif) => ({ motif, all })),
  )
  const [first] = found.sort((a, b) => a.motif.cells.length - b.motif.cells.length)
  if (!first) return undefined
  const { motif, all } = first
  const isBackwards = motif.form === 'line' && 2 * motif.cells.indexOf(cell) >= motif.cells.length
  return { one: [isBackwards ? reversed(motif) : motif], all }
}

const reversed = (motif: Motif): Motif => ({ ...motif, cells: motif.cells.toReversed() })

/** What some drawings could be, and how many of them would then fit the pinned answer. The likeliest come first. */
export function choicesFor(
  puzzle: Puzzle,
  look: Look,
): { name: string; puzzle: Puzzle; fitting: number }[] {
  if (puzzle.kind !== 'sudoku') return []
  const fits = (read?: typeof puzzle) =>
    !!read && !!puzzle.pinned && keepsTo(puzzle, read, puzzle.pinned)
  const choices = meaningsOf(look[0]).flatMap((meaning) => {
    const read = readAs(puzzle, look, meaning)
    if (!read) return []
    const fitsAlone = (motif: Motif) => fits(readAs(puzzle, [motif], meaning))
    const fitting = fits(read)
      ? look.length
      : Math.min(look.filter(fitsAlone).length, look.length - 1)
    return { name: meaningName(meaning), puzzle: read, fitting }
  })
  return choices.sort((a, b) => b.fitting - a.fitting)
}

export const namingTool: EditorTool<Puzzle> = {
  id: 'name-drawing',
  label: 'Say which rule a drawing is',
  key: 'P',
  icon: Tag,
  hint: () => 'Click a drawing. A thermometer or an arrow starts at the end that you click.',
  start: () => (puzzle) => puzzle,
  overlay: (puzzle, _, cursor) => (scene) =>
    outlineCells(scene, drawingAt(puzzle, cursor)?.one[0].cells ?? [], FOCUS_COLOUR),
}
