import fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchPipes } from '@main/kinds/pipes/search/search'
import { Budget } from '@main/solving/budget'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { judged, sorted } from '../../support/solving'
import { draftsUpTo, pipes, pipesFixture } from './fixture'

test('the route search alone equals a brute force on boards dense with blossoms and crossings', () =>
  fc.assert(
    fc.property(fc.oneof(draftsUpTo(9, 'LLI'), draftsUpTo(10, 'LI')), (puzzle) => {
      const routes = []
      searchPipes(puzzle, new Budget(), (route) => routes.push(route) > 0)
      expect(sorted(routes)).toEqual(sorted(pipesFixture.bruteForce(puzzle)))
    }),
    { numRuns: 1500 },
  ))

test('a route may not cross itself on a straight', async () => {
  const crossing = {
    ...pipes('.I./LIL/LLL'),
    source: { cell: 1, side: 'N' },
    drain: { cell: 8, side: 'E' },
  }
  expect((await judged(crossing)).verdict).toBe('none')
})

test('a second route on a large board of mostly straights takes a few floods at most', () => {
  const side = 100
  for (const seed of range(10)) {
    const random = new Random(seed)
    const rows = range(side).map(() =>
      range(side)
        .map(() => random.pick([...'IILLI']))
        .join(''),
    )
    let routes = 0
    const search = () =>
      searchPipes(pipes(rows.join('/')), new Budget({ work: 3e4 }), () => ++routes < 2)
    expect(search, `seed ${seed}`).not.toThrow()
  }
})
