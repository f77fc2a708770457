import { distinct } from '@shared/base/lists'
import { keptOf, markedWith, PATH_MARKS, patternOf } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import type { Filling } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { isBarelyStarted } from '@shared/puzzles/advice'
import { gridOf } from '@shared/puzzles/puzzle'
import { soFar } from '@renderer/analysis/so-far.svelte'
import { view } from '@renderer/document/view.svelte'
import { editorOf } from '@renderer/kinds'
import {
  CLASH_COLOUR,
  FOCUS_COLOUR,
  GOOD_COLOUR,
  spotlightOverlay,
  type Overlay,
} from '@renderer/ui/board/overlays'
import { coauthor } from './coauthor.svelte'
import { cornersOverlay, keptOverlay, locksOverlay, pathMarkOverlay, patternOverlay } from './marks'
import { paintedRegions } from './tools'

/** What the co-author has to show on the selected puzzle. */
export function adviceOnBoard(puzzle: Puzzle): { filling?: Filling; overlays: Overlay[] } {
  const { ambiguity, clash } = coauthor.explanation.value ?? {}
  const overlays: Overlay[] = []
  let filling: Filling | undefined
  if (view.preferences.showsFlaws && ambiguity && !view.showSolution && !soFar.isOn) {
    const look = editorOf(puzzle).ambiguity
    filling = look.filling?.(ambiguity)
    if (!isBarelyStarted(ambiguity)) overlays.push((scene) => look.draw(scene, ambiguity, puzzle))
  }
  if (view.preferences.showsFlaws && clash && view.spotlight.length === 0) {
    const cells = distinct(clash.parts.flatMap(({ cells }) => cells))
    if (cells.length > 0) overlays.push(spotlightOverlay(cells, CLASH_COLOUR, 0.4))
  }
  const [strokes, redundant] = [coauthor.strokes.value, coauthor.redundant.value]
  if (strokes) overlays.push(cornersOverlay(strokes.cells, GOOD_COLOUR))
  if (redundant) overlays.push(cornersOverlay(redundant.cells, FOCUS_COLOUR))
  const regions = regionCells(paintedRegions(puzzle) ?? [])
  const kept = keptOf(puzzle).flatMap((region) => regions.get(region) ?? [])
  const pattern = patternOf(puzzle, gridOf(puzzle))
  if (kept.length > 0) overlays.unshift(keptOverlay(kept))
  if (pattern.length > 0) overlays.push(patternOverlay(pattern))
  for (const mark of PATH_MARKS) {
    const cells = markedWith(mark, puzzle, gridOf(puzzle))
    if (cells.length > 0) overlays.push(pathMarkOverlay(mark, cells))
  }
  if (puzzle.locked) overlays.push(locksOverlay(puzzle.locked))
  return { filling, overlays }
}
