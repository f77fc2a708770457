import { SvelteMap } from 'svelte/reactivity'
import {
  KIND_NAMES,
  type Puzzle,
  type PuzzleOf,
  type KindName,
  type TunedKind,
} from '@shared/kinds'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import type { KindEditor } from '@renderer/families/editor'

const TUNED: { [K in TunedKind]: () => Promise<{ default: KindEditor<PuzzleOf<K>> }> } = {
  queens: () => import('./queens'),
  kenken: () => import('./kenken'),
  sudoku: () => import('./sudoku'),
  pipes: () => import('./pipes'),
}

const loaded = new SvelteMap<KindName, (puzzle: Puzzle) => unknown>()

export async function loadEditor(kind: KindName): Promise<void> {
  if (Object.hasOwn(TUNED, kind)) {
    const { default: editor } = await TUNED[kind as TunedKind]()
    loaded.set(kind, () => editor)
  } else {
    const { regionEditor } = await import('@renderer/regions')
    // A change of rules can make it any of them.
    for (const each of KIND_NAMES.filter(
      (name) => !Object.hasOwn(TUNED, name) && !loaded.has(name),
    ))
      loaded.set(each, (puzzle) => regionEditor(puzzle as RegionPuzzle))
  }
}

export const hasEditor = (puzzle?: Puzzle): puzzle is Puzzle => !!puzzle && loaded.has(puzzle.kind)

/** For code that runs only once `hasEditor` is true. */
export function editorOf(puzzle: Puzzle): KindEditor<Puzzle> {
  const editorFor = loaded.get(puzzle.kind)
  if (!editorFor) throw new Error(`The editor for ${puzzle.kind} is not loaded`)
  return editorFor(puzzle) as KindEditor<Puzzle>
}
