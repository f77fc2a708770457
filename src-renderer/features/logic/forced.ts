import { countBits, hasOneBit } from '@shared/base/bits'
import { memoizeWeakly } from '@shared/base/lists'
import type { Cells, NotedFilling } from '@shared/board/values'
import { fillCells, PAPER } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import { fillingAfter, type Reach, type Step } from '@shared/puzzles/logic'
import type { Forced } from '@renderer/analysis/so-far.svelte'
import { disc, marksOverlay, clashOverlay, type Overlay } from '@renderer/ui/board/overlays'

/** How Logic so far looks on the board. */

export const [ADDED_COLOUR, STUCK_COLOUR] = ['#0ba050', '#e08a00']

/** A cell with more digits than this shows them only once a clue has had something to say of it. */
const FEW_DIGITS = 4
const MOST_REASONS = 2

const endOf = memoizeWeakly(({ start, steps }: Reach) => fillingAfter(start, steps))

const changes = ({ placed, removed }: Step, cell: number) =>
  removed.some(([at]) => at === cell) || placed.some(([at]) => at === cell)

export const summaryOf = memoizeWeakly((forced: Forced) => {
  const { puzzle, start, steps, before } = forced
  const { values, notes } = endOf(forced)
  const cells = [...start.keys()]
  const argued = new Set(
    steps.flatMap(({ placed, removed }) =>
      placed.length > 0 ? [] : removed.map(([cell]) => cell),
    ),
  )
  const isShown = (cell: number) =>
    !rulesOf(puzzle).notePlace || argued.has(cell) || countBits(notes[cell]) <= FEW_DIGITS
  const filling: NotedFilling = {
    values,
    notes: cells.map((cell) => (isShown(cell) ? notes[cell] : 0)),
  }
  const earlier = before && endOf(before).notes
  // What the edit itself put on the board is no deduction.
  const isNews = (cell: number) => isShown(cell) && !hasOneBit(start[cell])
  return {
    filling,
    settled: cells.filter((cell) => !hasOneBit(start[cell]) && hasOneBit(notes[cell])),
    open: forced.logical ? [] : cells.filter((cell) => countBits(notes[cell]) > 1),
    added:
      earlier && !forced.isBroken
        ? cells.filter((cell) => earlier[cell] & ~notes[cell] && isNews(cell))
        : [],
    emptied: cells.filter((cell) => notes[cell] === 0),
  }
})

/** The step that settled a cell, or else the last few that took something from it. */
export function reasonsAt(forced: Forced, cell: number): Step[] {
  const own = forced.steps.filter((step) => changes(step, cell))
  const argued = own.filter(({ placed }) => placed.length === 0)
  const last = forced.steps.slice(-1)
  if (forced.isBroken && last[0]?.cells.includes(cell)) return last
  if (hasOneBit(endOf(forced).notes[cell])) return own.slice(-1)
  return summaryOf(forced).filling.notes[cell] ? argued.slice(-MOST_REASONS) : []
}

/** A tint would change a region's hue, so a coloured board gets dots. */
const tintOverlay = (cells: Cells, fill: string, isColoured: boolean): Overlay =>
  isColoured
    ? marksOverlay(cells, disc(0.075, 0.84, 0.16), { fill, stroke: PAPER, width: 0.025 })
    : (scene) => fillCells(scene, cells, `${fill}26`)

/** Where a solver is stuck is marked once it is a place, and no longer most of the board. */
export function showsStuck(forced: Forced): boolean {
  const { open, settled } = summaryOf(forced)
  return !forced.isBroken && open.length > 0 && open.length <= settled.length
}

export function forcedOverlays(forced: Forced): Overlay[] {
  const { puzzle, steps, isBroken } = forced
  const { added, open, emptied } = summaryOf(forced)
  const isColoured = rulesOf(puzzle).paint?.(puzzle) !== undefined
  const stuck = showsStuck(forced) ? open.filter((cell) => !added.includes(cell)) : []
  const broken = steps.at(-1)?.cells ?? emptied
  return [
    tintOverlay(stuck, STUCK_COLOUR, isColoured),
    tintOverlay(added, ADDED_COLOUR, isColoured),
    clashOverlay(isBroken ? broken : []),
  ]
}
