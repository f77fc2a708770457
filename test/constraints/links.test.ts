import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { unpacked } from '@main/formats/codes/compression'
import { CONSTRAINTS } from '@shared/constraints'
import { boardKey } from '@shared/puzzles/puzzle'
import { read } from '../formats/support'
import { corpusLines, hasCorpus } from '../support/corpus'
import { allSolutions, sorted } from '../support/solving'
import { ANSWERS, boardOf, bruteForce, plantedDraftsWith } from './fixtures'

const write = (format, puzzle) => writePuzzles(format, { title: '', puzzles: [puzzle] })

const isWritten = ({ constraints }) => constraints.every(({ value }) => value !== null)

test.each(CONSTRAINTS.map(({ type }) => type).filter((type) => type !== 'greater'))(
  '%s keeps its meaning through f-puzzles',
  (type) =>
    fc.assert(
      fc.asyncProperty(plantedDraftsWith(type).filter(isWritten), async (puzzle) => {
        const [back] = read(write('fpuzzles', puzzle))
        expect(sorted(await allSolutions(back))).toEqual(sorted(bruteForce(puzzle)))
        expect(back.notes).toBeUndefined()
      }),
      { numRuns: 5 },
    ),
)

test('a link holds the solution, the rules, and a look-alike for a line that SudokuPad lacks', () => {
  const [answer] = ANSWERS[4]
  const puzzle = boardOf(answer, (cell) => cell > 1, [{ type: 'renban', cells: [0, 1] }])
  const file = JSON.parse(unpacked(write('fpuzzles', puzzle).trim().split('=')[1]))
  expect(file).toMatchObject({
    solution: answer,
    ruleset: expect.stringContaining('A purple line holds consecutive'),
    renban: [{ lines: [['R1C1', 'R1C2']] }],
    line: [{ lines: [['R1C1', 'R1C2']], fromConstraint: 'Renban' }],
  })
})

test('Solo’s x is both diagonals', () => {
  const [puzzle] = read('2x2x:a1d2b3d3a')
  expect(puzzle.constraints).toEqual([{ type: 'diagonal-down' }, { type: 'diagonal-up' }])
  expect(write('solo', puzzle).trim()).toBe('2x2x:a1d2b3d3a')
})

describe.skipIf(!hasCorpus)('real links', () => {
  test('each opens, and survives a round trip', () => {
    const links = corpusLines('files/fpuzzles-links.txt')
    expect(links.length).toBeGreaterThan(50)
    for (const [index, link] of links.entries()) {
      const [puzzle] = read(link)
      expect(puzzle.error, `line ${index + 1}`).toBeUndefined()
      const [back] = read(write('fpuzzles', puzzle))
      const seen = ({ title, author, notes, ...board }) => [title, author, notes, boardKey(board)]
      expect(seen(back), `line ${index + 1}`).toEqual(seen(puzzle))
    }
  })
})
