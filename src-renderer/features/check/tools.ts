import { Flag, Grip, Lock, Shapes } from '@lucide/svelte'
import { ascending } from '@shared/base/lists'
import { keptOf, markedWith, patternOf, withDesign, type PathMark } from '@shared/board/design'
import type { Tool } from '@shared/input/tool'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import { starting } from './starting.svelte'
import StartPalette from './StartPalette.svelte'

/** A drag adds to a list or, if it starts on a member, takes from it. */
const marking =
  (
    key: 'locked' | 'kept' | 'pattern' | PathMark,
    listOf: (puzzle: Puzzle) => readonly number[],
    itemAt = (_: Puzzle, cell: number): number | null => cell,
  ): Tool<Puzzle>['start'] =>
  (pressed, press) => {
    const adds = !press.secondary && !listOf(pressed).includes(itemAt(pressed, press.cell) ?? -1)
    return (puzzle, cell) => {
      const [list, item] = [listOf(puzzle), itemAt(puzzle, cell)]
      if (item === null || list.includes(item) === adds) return puzzle
      return withDesign(
        puzzle,
        key,
        adds ? ascending([...list, item]) : list.filter((each) => each !== item),
      )
    }
  }

const lock: EditorTool<Puzzle> = {
  id: 'lock',
  label: 'Lock',
  key: 'K',
  icon: Lock,
  hint: 'Drag over cells that no suggestion may change. Start on a lock to unlock.',
  start: marking('locked', ({ locked = [] }) => locked),
}

export const paintedRegions = (puzzle: Puzzle) =>
  editorOf(puzzle).regionLayer?.(puzzle)?.read(puzzle)

const keep: EditorTool<Puzzle> = {
  id: 'keep',
  label: 'Keep this shape',
  key: 'H',
  icon: Shapes,
  hint: 'Click a region, and no suggestion changes its outline.',
  start: marking('kept', keptOf, (puzzle, cell) => paintedRegions(puzzle)?.[cell] ?? null),
}

const pattern: EditorTool<Puzzle> = {
  id: 'pattern',
  label: 'Pattern of givens',
  key: 'G',
  icon: Grip,
  hint: 'Mark where givens go. Suggestions then put none elsewhere.',
  start: marking('pattern', (puzzle) => patternOf(puzzle, gridOf(puzzle))),
}

const startHere: EditorTool<Puzzle> = {
  id: 'start',
  label: 'Start here',
  key: 'S',
  icon: Flag,
  hint: 'Mark where solving must begin, or be hardest. Finish and Mend obey.',
  Palette: StartPalette,
  start: (...press) =>
    marking(starting.mark, (puzzle) => markedWith(starting.mark, puzzle, gridOf(puzzle)))(...press),
}

export const coauthorTools = (puzzle: Puzzle): EditorTool<Puzzle>[] => [
  ...(paintedRegions(puzzle) ? [keep] : []),
  ...(editorOf(puzzle).hasGivenClues ? [pattern] : []),
  // A route can only be followed from its ends.
  ...(editorOf(puzzle).givenLayer || paintedRegions(puzzle) ? [startHere] : []),
  lock,
]
