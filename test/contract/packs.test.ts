import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { distinct } from '@shared/base/lists'
import { NAMED_KINDS, rulesOf } from '@shared/kinds'
import { collect } from '@main/formats/collect'
import { Budget } from '@main/solving/budget'
import { canonicalKey } from '@main/workshop/grade/canonical'
import { difficultyOf, judged } from '../support/solving'

const shipped = (name) =>
  collect(readFileSync(new URL(`../../resources/packs/${name}.regent`, import.meta.url), 'utf8'))

test.each([...NAMED_KINDS, 'sample', 'variants'])(
  'every puzzle of %s.regent is unique, finished and unlike the rest',
  async (name) => {
    const { puzzles, faults } = shipped(name)
    expect(faults).toEqual([])
    expect(distinct(puzzles.map(({ kind }) => kind))).toEqual(
      { sample: ['queens', 'kenken', 'sudoku', 'pipes'], variants: ['sudoku'] }[name] ?? [name],
    )
    expect(distinct(puzzles.map(canonicalKey))).toHaveLength(puzzles.length)
    for (const puzzle of puzzles) {
      const { problems, warnings } = rulesOf(puzzle)
      expect((await judged(puzzle)).verdict, puzzle.title).toBe('unique')
      expect([...problems(puzzle), ...warnings(puzzle)], puzzle.title).toEqual([])
    }
  },
)

test.each([...NAMED_KINDS, 'variants'])(
  'the titles in %s.regent give the true difficulty',
  (name) => {
    for (const puzzle of shipped(name).puzzles) {
      expect(puzzle.title.toLowerCase()).toContain(difficultyOf(puzzle, new Budget()))
    }
  },
)
