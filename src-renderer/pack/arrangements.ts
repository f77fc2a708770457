import { KIND_NAMES, rulesOf, type Puzzle } from '@shared/kinds'
import { groupBy } from '@shared/lists'
import { DIFFICULTIES, rankOf } from '@shared/logic'
import { gridOf, titleOf } from '@shared/puzzle'
import { VERDICTS } from '@shared/verdict'
import type { Facts } from '../state/survey.svelte'

export interface Surveyed {
  puzzle: Puzzle
  facts?: Facts
}

export type Arrangement = <T extends Surveyed>(items: readonly T[]) => T[]

const UNGRADED = DIFFICULTIES.length + 1

const areaOf = ({ puzzle }: Surveyed) => gridOf(puzzle).width * gridOf(puzzle).height
const scoreOf = ({ facts }: Surveyed) => facts?.score ?? UNGRADED
const levelOf = ({ facts }: Surveyed) => (facts?.difficulty ? rankOf(facts.difficulty) : UNGRADED)

const by =
  (...measures: ((item: Surveyed) => number)[]): Arrangement =>
  (items) =>
    items.toSorted((a, b) => measures.reduce((order, of) => order || of(a) - of(b), 0))

/** Level by level, each variant climbs in size and score, and the variants are evenly mixed. */
const ramp: Arrangement = (items) => {
  const climbs = groupBy(
    by(areaOf, scoreOf)(items),
    (item) => `${levelOf(item)} ${rulesOf(item.puzzle).variant(item.puzzle)}`,
  )
  const height = new Map<Surveyed, number>()
  for (const climb of climbs.values()) {
    climb.forEach((item, step) => height.set(item, (step + 0.5) / climb.length))
  }
  return by(levelOf, (item) => height.get(item) ?? 0, scoreOf)(items)
}

const titles = new Intl.Collator(undefined, { numeric: true })

/** Ties keep their order, so one sort can follow another. */
export const ARRANGEMENTS = {
  ramp,
  difficulty: by(scoreOf),
  kind: by(({ puzzle }) => KIND_NAMES.indexOf(puzzle.kind)),
  size: by(areaOf),
  verdict: by(({ facts }) => VERDICTS.indexOf(facts?.verdict ?? 'unknown')),
  title: (items) => items.toSorted((a, b) => titles.compare(titleOf(a.puzzle), titleOf(b.puzzle))),
} satisfies Record<string, Arrangement>
