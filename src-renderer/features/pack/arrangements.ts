import { groupBy } from '@shared/base/lists'
import { KIND_NAMES, rulesOf, type Puzzle } from '@shared/kinds'
import { DIFFICULTIES, rankOf } from '@shared/puzzles/logic'
import { gridOf, titleOf } from '@shared/puzzles/puzzle'
import { VERDICTS } from '@shared/puzzles/verdict'
import type { Facts } from '@renderer/analysis/appraisals.svelte'

export interface Appraised {
  puzzle: Puzzle
  facts?: Facts
}

export type Arrangement = <T extends Appraised>(items: readonly T[]) => T[]

const UNGRADED = DIFFICULTIES.length + 1

const areaOf = ({ puzzle }: Appraised) => gridOf(puzzle).width * gridOf(puzzle).height
const scoreOf = ({ facts }: Appraised) => facts?.score ?? UNGRADED
const levelOf = ({ facts }: Appraised) => (facts?.difficulty ? rankOf(facts.difficulty) : UNGRADED)

const by =
  (...measures: ((item: Appraised) => number)[]): Arrangement =>
  (items) =>
    items.toSorted((a, b) => measures.reduce((order, of) => order || of(a) - of(b), 0))

/** Level by level, each variant climbs in size and score, and the variants are evenly mixed. */
const ramp: Arrangement = (items) => {
  const climbs = groupBy(
    by(areaOf, scoreOf)(items),
    (item) => `${levelOf(item)} ${rulesOf(item.puzzle).variant(item.puzzle)}`,
  )
  const height = new Map<Appraised, number>()
  for (const solveByLogic of climbs.values()) {
    solveByLogic.forEach((item, step) => height.set(item, (step + 0.5) / solveByLogic.length))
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
