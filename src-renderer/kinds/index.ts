import { SvelteMap } from 'svelte/reactivity'
import type { KindName, Puzzle, PuzzleOf } from '@shared/kinds'
import type { KindEditor } from '@renderer/families/editor'

const REGISTERED: { [K in KindName]: () => Promise<{ default: KindEditor<PuzzleOf<K>> }> } = {
  queens: () => import('./queens'),
  kenken: () => import('./kenken'),
  sudoku: () => import('./sudoku'),
  pipes: () => import('./pipes'),
  suguru: () => import('./suguru'),
  ripple: () => import('./ripple'),
  norinori: () => import('./norinori'),
  lits: () => import('./lits'),
}

const loaded = new SvelteMap<KindName, KindEditor<Puzzle>>()

export async function loadEditor(kind: KindName): Promise<void> {
  loaded.set(kind, (await REGISTERED[kind]()).default as KindEditor<Puzzle>)
}

export const hasEditor = (puzzle?: Puzzle): puzzle is Puzzle => !!puzzle && loaded.has(puzzle.kind)

/** For code that runs only once `hasEditor` is true. */
export function editorOf({ kind }: Puzzle): KindEditor<Puzzle> {
  const editor = loaded.get(kind)
  if (!editor) throw new Error(`The editor for ${kind} is not loaded`)
  return editor
}
