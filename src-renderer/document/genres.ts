import { groupBy } from '@shared/base/lists'
import type { NamedRules } from '@shared/genres/genre'
import { ownRulesOf } from '@shared/puzzles/puzzle'
import { isBuiltIn } from '@shared/puzzles/rule-changes'
import { rulesKey } from '@shared/regions/typed-rules'
import { doc } from './document.svelte'
import { view } from './view.svelte'

/** The genres that the open pack's puzzles bring with them, and those that the setter has kept. */
export function knownGenres(): NamedRules[] {
  const byName = groupBy(doc.entries, ({ puzzle }) => `${puzzle.kind} ${puzzle.name}`)
  const inPack = [...byName.values()].flatMap(([{ puzzle }]) => ownRulesOf(puzzle) ?? [])
  const named = [...inPack, ...view.preferences.genres].filter(
    (genre) => genre.name?.trim() && !isBuiltIn(genre),
  )
  return [...groupBy(named, (genre) => `${genre.name} ${rulesKey(genre)}`).values()].map(
    ([first]) => first,
  )
}
