import type { KindName, Puzzle, PuzzleOf } from '@shared/kinds'
import type { Encoding } from '@main/engines/encoding'
import type { Kind } from '@main/interfaces/kind'

const REGISTERED: { [K in KindName]: () => Promise<{ default: Kind<PuzzleOf<K>> }> } = {
  queens: () => import('./queens'),
  kenken: () => import('./kenken'),
  sudoku: () => import('./sudoku'),
  pipes: () => import('./pipes'),
  suguru: () => import('./suguru'),
  ripple: () => import('./ripple'),
  norinori: () => import('./norinori'),
  lits: () => import('./lits'),
}

const loaded: Partial<Record<KindName, Kind<Puzzle>>> = {}

/** A job does this first, so that no kind costs anything until it is used. */
export async function loadKinds(names: Iterable<KindName>): Promise<void> {
  for (const name of new Set(names)) loaded[name] ??= (await REGISTERED[name]()).default
}

export function kindOf({ kind }: { kind: KindName }): Kind<Puzzle> {
  const found = loaded[kind]
  if (!found) throw new Error(`The kind "${kind}" is not loaded`)
  return found
}

export const encodingOf = (puzzle: Puzzle): Encoding => kindOf(puzzle).encode(puzzle)
