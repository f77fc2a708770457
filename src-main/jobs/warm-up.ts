import { square } from '@shared/base/grid'
import type { CheckOptions } from '@shared/jobs/jobs'
import { RULES, type KindName } from '@shared/kinds'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { loadEngine } from '@main/engines'
import type { Budget } from '@main/solving/budget'
import { judge } from '@main/workshop/check/judge'

const SIDE = 4
const WARM_UP_MS = 10_000

const warmed = new Set<string>()

/** An engine's first run on a thread also compiles it, which no puzzle should be charged for. */
export async function warmUp(
  kind: KindName,
  options: CheckOptions,
  budget: (ms: number) => Budget,
): Promise<void> {
  const key = `${options.engine} ${options.presolve} ${kind}`
  if (warmed.has(key)) return
  const puzzle = blankPuzzle(kind, square(Math.max(SIDE, RULES[kind].sizes.min)))
  const engine = await loadEngine(options.engine)
  const { stopped } = await judge(puzzle, engine, { ...options, limit: 2 }, budget(WARM_UP_MS))
  if (!stopped) warmed.add(key)
}
