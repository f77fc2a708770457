import { expect, test } from 'vitest'
import { board, queensFixture, stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'

const { unique, multiple, bruteForce } = queensFixture
const crowded = board('BCAAA/AAAAA/DDDDD/DDDDD/EEEEE')

test('explain gives the cells that differ, or the core, and fails unless all are unique', () => {
  const { status, json } = regent(['explain', '-', '--json'], [unique, multiple, crowded])
  const [first, second, third] = json()
  expect(status).toBe(1)
  expect(first).toEqual({ verdict: 'unique', text: 'There is exactly one solution.' })
  expect(second).toMatchObject({
    verdict: 'multiple',
    cells: [1, 2, 4, 7, 8, 11, 13, 14],
    undecided: [],
  })
  expect(third).toMatchObject({ verdict: 'none', minimal: true, text: expect.any(String) })
  expect(regent(['check', '-', '--json'], [third.core]).json()[0].verdict).toBe('none')
  expect(regent(['explain', '-'], [unique]).status).toBe(0)
})

test('explain draws the cells that differ for people', () => {
  expect(regent(['explain', '-'], [multiple]).stdout).toContain(
    'The 2 solutions differ in 8 cells.\n. # # .\n# . . #\n# . . #\n. # # .\n',
  )
})

test('repair keeps titles and region numbers, and leaves a unique puzzle alone', () => {
  const numbered = {
    ...multiple,
    title: 'Bands',
    regions: multiple.regions.map((region) => 70 - 9 * region),
  }
  const half = board('AAB../A..../...../...../.....')
  const { status, json } = regent(['repair', '-'], [unique, numbered, half, crowded])
  const [same, repaired, finished] = json()
  expect([status, same, repaired.title]).toEqual([0, unique, 'Bands'])
  expect(repaired.regions.filter((region, cell) => region !== numbered.regions[cell])).toHaveLength(
    1,
  )
  expect(finished.regions).toEqual(half.regions.map((region) => region ?? expect.any(Number)))
  expect(json().map((puzzle) => bruteForce(puzzle).length)).toEqual([1, 1, 1, 1])
})

test('a seed gives the same repair wherever the puzzle comes in the input', () => {
  const run = (seed, puzzles) => regent(['repair', '-', '--seed', seed], puzzles).json().at(-1)
  expect(run('a', [multiple, stripes(5)])).toEqual(run('a', [stripes(5)]))
  expect(run('a', [stripes(5)])).not.toEqual(run('b', [stripes(5)]))
})

test('repair prints null for what it cannot repair, says why, and goes on', () => {
  const { status, stderr, json } = regent(['repair', '-'], [stripes(3), unique])
  expect([status, json()]).toEqual([1, [null, unique]])
  expect(stderr).toContain('#1 (Queens 3×3): A 3×3 board is too small')
})
