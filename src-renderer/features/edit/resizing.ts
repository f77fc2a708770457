import { NO_OFFSET, type Offset } from '@shared/base/cell-map'
import type { Grid } from '@shared/base/grid'
import type { Puzzle } from '@shared/kinds'
import { gridOf, layersOf, resized } from '@shared/puzzles/puzzle'
import type { Entry } from '@renderer/document/document.svelte'

/** The share of new rows that go above the drawing, and of new columns that go to its left. */
export const ANCHORS = {
  'top left': [0, 0],
  top: [0, 0.5],
  'top right': [0, 1],
  left: [0.5, 0],
  centre: [0.5, 0.5],
  right: [0.5, 1],
  'bottom left': [1, 0],
  bottom: [1, 0.5],
  'bottom right': [1, 1],
}

export type Anchor = keyof typeof ANCHORS

/**
 * For each drawing that a resize gave, the one that its run of resizes began with, and where that
 * lies. The offset keeps its halves, so that two steps of one centre a picture as one of two does.
 */
const runs = new Map<string, Offset & { original: Puzzle }>()

const whole = ({ top, left }: Offset): Offset => ({ top: Math.trunc(top), left: Math.trunc(left) })

/** Shrinking and growing again loses nothing, unless the board is drawn on in between. */
export function resizedEntry({ id, puzzle }: Entry, grid: Grid, anchor: Anchor): Puzzle {
  const keyOf = (board: Puzzle) => `${id} ${JSON.stringify(layersOf(board).drawing)}`
  const { original, ...offset } = runs.get(keyOf(puzzle)) ?? { original: puzzle, ...NO_OFFSET }
  const { width, height } = gridOf(puzzle)
  const top = offset.top + (grid.height - height) * ANCHORS[anchor][0]
  const left = offset.left + (grid.width - width) * ANCHORS[anchor][1]
  const [from, to] = [whole(offset), whole({ top, left })]

  const unedited = resized(original, { width, height }, from)
  const restored = resized(original, grid, to)
  const carried = resized(puzzle, grid, { top: to.top - from.top, left: to.left - from.left })
  // Whatever was changed beside the drawing, such as a memo, a lock or a rule, stays as it is now.
  const [now, before, after] = [puzzle, unedited, carried].map((each) => layersOf(each).beside)
  const { drawing } = layersOf(restored)
  function valueOf(key: string): unknown {
    if (JSON.stringify(now[key]) === JSON.stringify(before[key])) return restored[key]
    return Object.hasOwn(drawing, key) ? [drawing[key], after[key] ?? []].flat() : after[key]
  }
  const result: Puzzle = Object.fromEntries(
    Object.keys({ ...restored, ...carried })
      .map((key) => [key, valueOf(key)])
      .filter(([, value]) => value !== undefined),
  )
  runs.set(keyOf(result), { original, top, left })
  return result
}
