import { encodingOf } from '@main/kinds'
import { runInline } from '@main/jobs/inline'
import { Painting } from '@main/families/regions/painting'
import { takersOf } from '@main/families/regions/repainting'
import { provedVerdict } from '@main/engines/solutions'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { repair } from '@main/workshop/repair/repair'
import type { Queens } from '@shared/kinds/queens/schema'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import { figure, quantile, report } from './report'

const SIZE = 10
const BOARDS = 31
const STROKES = 15
const REGIONS_DRAWN = 3
const timeoutMs = 20_000

const generated = (i: number) =>
  generate({ kind: 'queens', size: SIZE }, ['coauthor', i], new Budget()) as Queens

/** A generated board after some careless strokes, and as many more as make it ambiguous. */
function ambiguous(i: number): Queens {
  const random = new Random(i)
  const painting = new Painting(generated(i))
  for (
    let made = 0;
    made < STROKES || provedVerdict(encodingOf(painting.puzzle), new Budget()) !== 'multiple';
  ) {
    const cell = random.below(SIZE * SIZE)
    const takers = painting.area(painting.regions[cell]) > 1 ? takersOf(painting, cell) : []
    if (takers.length === 0) continue
    painting.paint([[cell, random.pick(takers)]])
    made++
  }
  return painting.puzzle
}

/** A few regions of an ambiguous board, which nothing says can be completed. */
function halfPainted(i: number): Queens {
  const puzzle = ambiguous(i)
  const kept = new Random(i).shuffled(regionCells(puzzle.regions).keys()).slice(0, REGIONS_DRAWN)
  return {
    ...puzzle,
    regions: puzzle.regions.map((region) => (kept.some((own) => own === region) ? region : null)),
  }
}

/** A board for which `task` gives nothing counts as never finishing. */
async function measure(
  work: string,
  targetMs: number,
  boards: Queens[],
  task: (puzzle: Queens) => Promise<boolean> | boolean,
) {
  const ms: number[] = []
  for (const puzzle of boards) {
    const started = performance.now()
    ms.push((await task(puzzle)) ? performance.now() - started : Infinity)
  }
  const [median, p90] = [quantile(ms, 0.5), quantile(ms, 0.9)]
  const measured = `median ${figure(median)} ms, 90% within ${figure(p90)} ms (${ms.length} boards)`
  report(`10×10 Queens, ${work}`, measured, `median within ${targetMs} ms`, median <= targetMs)
}

export async function coauthor(): Promise<void> {
  const boards = range(BOARDS).map(ambiguous)
  await measure('exact ambiguity overlay', 50, boards, async (puzzle) => {
    const { ambiguity } = await runInline('explain', { puzzle, timeoutMs })
    return ambiguity?.undecided.every((mask) => mask === 0) ?? false
  })
  await measure('first repair', 300, boards, (puzzle) => {
    let isFound = false
    repair(
      puzzle,
      1,
      new Budget({ ms: timeoutMs, isCancelled: () => isFound }),
      () => (isFound = true),
    )
    return isFound
  })
  await measure(
    `completion round ${REGIONS_DRAWN} regions`,
    1000,
    range(BOARDS).map(halfPainted),
    async (puzzle) => {
      const { suggestions } = await runInline('complete', { puzzle, seed: 1, timeoutMs })
      return suggestions.length > 0
    },
  )
}
