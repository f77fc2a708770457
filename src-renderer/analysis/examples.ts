import { recentResults } from '@shared/base/lists'
import type { Example } from '@shared/families/kind'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { blankLike, exampleFor } from '@shared/puzzles/puzzle'
import { runJob } from '@renderer/bridge'

const GENERATING_MS = 60_000

const recent = recentResults<Promise<Example<Puzzle> | undefined>>(100)

/** The worked example for a puzzle's rules. One is generated for rules that have none. */
export const workedExample = async (puzzle: Puzzle): Promise<Example<Puzzle> | undefined> =>
  exampleFor(puzzle) ??
  recent(String(rulesOf(puzzle).genre?.(puzzle)), () =>
    runJob('example', { puzzle: blankLike(puzzle), timeoutMs: GENERATING_MS }).then(
      (example) => example ?? undefined,
      () => undefined,
    ),
  )
