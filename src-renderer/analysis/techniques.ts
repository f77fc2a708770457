import { groupBy, memoize } from '@shared/base/lists'
import type { KindName } from '@shared/kinds'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'

/** A kind's techniques, easiest first. */
export const techniquesOf = memoize((kind: KindName) => runJob('techniques', { kind }))

/** Those that the selected puzzle can use. */
export const usableTechniques = (): Promise<readonly TechniqueEntry[]> =>
  runJob('techniques', { kind: doc.selected.kind, puzzle: doc.selected })

/** By level, and then the steps of single constraints, which most boards never use. */
export const groupsOf = (techniques: readonly TechniqueEntry[]): Map<string, TechniqueEntry[]> =>
  groupBy(
    techniques.toSorted((a, b) => Number(a.isOfConstraint ?? 0) - Number(b.isOfConstraint ?? 0)),
    ({ difficulty, isOfConstraint }) => (isOfConstraint ? 'constraints' : difficulty),
  )
