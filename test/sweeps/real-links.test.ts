import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { canonicalKey } from '@main/workshop/grade/canonical'
import { read } from '../formats/support'
import { corpusCases, corpusLines, hasCorpus } from '../support/corpus'
import { judged } from '../support/solving'

describe.skipIf(!hasCorpus)('real links', () => {
  test('nine in ten open and come back whole, a quarter are proved, and none goes against its setter', async () => {
    const expected = corpusLines('files/sudokupad.expected')
    const opened = corpusLines('files/sudokupad.txt')
      .map((text, i) => ({ puzzle: read(text)[0], line: i + 1, stated: expected[i] }))
      .filter(({ puzzle }) => !puzzle.error)
    let proved = 0
    for (const { puzzle, line, stated } of opened) {
      const { verdict, solutions } = await judged(puzzle, { timeoutMs: 200 })
      expect(['unknown', stated], `line ${line}`).toContain(
        verdict === 'unique' ? solutions[0].join('') : verdict,
      )
      if (verdict === 'unique') proved++
      if (line % 4 > 0 || puzzle.constraints?.some(({ type }) => type === 'greater')) continue
      const [back] = read(writePuzzles('sudokupad', { title: '', puzzles: [puzzle] }))
      expect([back.decorations, back.houseRules], `line ${line}`).toEqual([
        puzzle.decorations,
        puzzle.houseRules,
      ])
    }
    expect(opened.length).toBeGreaterThan(0.9 * expected.length)
    expect(proved).toBeGreaterThan(0.25 * expected.length)
  })

  test.each(['variants', 'variants-editing', 'variants-hard', 'killers-hard', 'jigsaw-layouts'])(
    'ISS’s text for %s is the same puzzles',
    (name) => {
      const shapeOf = ({ constraints = [], ...puzzle }) =>
        canonicalKey({
          ...puzzle,
          constraints: constraints.map((each) =>
            each.type === 'extra-region' ? { ...each, type: 'plain-cage' } : each,
          ),
        })
      const theirs = corpusLines(`${name}.iss`).map((text) => read(text)[0])
      for (const [i, { puzzle }] of corpusCases(name).entries()) {
        const types = puzzle.constraints?.map(({ type }) => type) ?? []
        // For ISS, a dot is no exception to that rule, so its text means another puzzle.
        if (types.includes('non-consecutive') && types.some((type) => type.endsWith('-dot')))
          expect(theirs[i].error).toMatch(/dots that are no exception/)
        else expect(theirs[i].error ?? shapeOf(theirs[i]), `line ${i + 1}`).toBe(shapeOf(puzzle))
      }
    },
  )
})
