import { GENRE_NAMES } from '@shared/genres'
import type { KindName, Puzzle, PuzzleOf, TunedKind } from '@shared/kinds'
import type { Encoding } from '@main/engines/encoding'
import type { Kind } from '@main/interfaces/kind'

const TUNED: { [K in TunedKind]: () => Promise<{ default: Kind<PuzzleOf<K>> }> } = {
  queens: () => import('./queens'),
  kenken: () => import('./kenken'),
  sudoku: () => import('./sudoku'),
  pipes: () => import('./pipes'),
}

async function load(name: KindName): Promise<Kind<Puzzle>> {
  if (Object.hasOwn(TUNED, name)) return (await TUNED[name as TunedKind]()).default
  const { regionKind } = await import('@main/regions/kind')
  return regionKind(GENRE_NAMES.find((genre) => genre === name))
}

const loaded: Partial<Record<KindName, Kind<Puzzle>>> = {}

/** A job does this first, so that no kind costs anything until it is used. */
export async function loadKinds(names: Iterable<KindName>): Promise<void> {
  for (const name of new Set(names)) loaded[name] ??= await load(name)
}

export function kindOf({ kind }: { kind: KindName }): Kind<Puzzle> {
  const found = loaded[kind]
  if (!found) throw new Error(`The kind "${kind}" is not loaded`)
  return found
}

export const encodingOf = (puzzle: Puzzle): Encoding => kindOf(puzzle).encode(puzzle)
