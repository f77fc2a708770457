import { expect, test } from 'vitest'
import { queensModel } from '@main/kinds/queens/search/model'
import { searchQueens } from '@main/kinds/queens/search/search'
import { Budget } from '@main/solving/budget'
import { enumerate } from '@main/solving/enumerate'
import { Learner } from '@main/solving/learner/learner'
import { generate } from '@main/workshop/generate/generate'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { corpusCases, hasCorpus } from '../../support/corpus'
import { sorted } from '../../support/solving'

const CAP = 300

function upToCap(search) {
  const found = []
  search((solution) => found.push(solution) < CAP)
  return found.length < CAP ? sorted(found) : new Set(found.map(String)).size
}

/** Repaints and unpaints cells, takes a region away at times, and blocks a cell or two. */
function damaged(puzzle, random) {
  const missing = random.below(3 * puzzle.size)
  const regions = puzzle.regions.map((region) => (region === missing ? null : region))
  const anyCell = () => random.below(regions.length)
  for (let strokes = random.below(puzzle.size); strokes > 0; strokes--) {
    regions[anyCell()] = random.chance(0.1) ? null : regions[anyCell()]
  }
  return { ...puzzle, regions, blocked: range(random.below(3)).map(anyCell) }
}

test.each([8, 11, 14])('the search and clause learning find the same at size %i', (size) => {
  const random = new Random(size)
  for (const seed of range(40)) {
    const puzzle = damaged(generate({ kind: 'queens', size }, [seed], new Budget()), random)
    const model = queensModel(puzzle)
    expect(upToCap((visit) => searchQueens(puzzle, new Budget(), visit))).toEqual(
      upToCap((visit) => enumerate(model, new Learner(model), new Budget(), visit)),
    )
  }
})

test.skipIf(!hasCorpus)('the search alone settles every one-star board in mid-edit', () => {
  for (const { puzzle, verdict, line } of corpusCases('queens-editing')) {
    if (puzzle.stars > 1) continue
    let found = 0
    searchQueens(puzzle, new Budget({ work: 50_000 }), () => ++found < 2)
    expect(['none', 'unique', 'multiple'][found], `line ${line}`).toBe(verdict)
  }
})
