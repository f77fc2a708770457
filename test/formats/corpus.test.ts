import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { renumbered } from '@shared/board/regions'
import { corpusCases, corpusFile, corpusLines, hasCorpus } from '../support/corpus'
import { judged } from '../support/solving'
import { read } from './support'

const textOf = (name) => readFileSync(corpusFile(`files/${name}`), 'utf8')

describe.skipIf(!hasCorpus)('files from other programs', () => {
  test('every vector decodes', () => {
    const vectors = corpusLines('format-vectors.jsonl').map((line) => JSON.parse(line))
    const boardOf = ({ title, author, notes, ...board }) => board
    const boards = vectors.map(({ text }) => boardOf(read(text)[0]))
    expect(boards).toEqual(vectors.map(({ puzzle }) => puzzle))
    expect(vectors.length).toBeGreaterThan(0)
  })

  test.each([
    ['no77.lp', [1, 7, 5, 8, 3, 6, 2, 4].map((column, row) => row * 8 + column - 1)],
    ['pipes-2.txt', [0, 1, 3]],
    ['pipes-3.txt', [0, 1, 4, 7, 8]],
  ])('%s has its listed answer', async (name, answer) => {
    expect((await judged(read(textOf(name))[0])).solutions).toEqual([answer])
  })

  test('pipes-30.txt has several routes', async () => {
    expect((await judged(read(textOf('pipes-30.txt'))[0])).verdict).toBe('multiple')
  })

  test.each([
    ['diabolical.txt', 'bank'],
    ...Array.from({ length: 12 }, (_, i) => [`size_${i + 5}.txt`, 'line']),
  ])('%s is written back as it was', (name, format) => {
    const text = textOf(name)
    expect(writePuzzles(format, { title: '', puzzles: read(text) })).toBe(text)
  })

  test.each(['line', 'grid'])('community boards survive %s', (format) => {
    const puzzles = corpusCases('queens-community')
      .map(({ puzzle }) => puzzle)
      .filter(({ stars = 1 }) => stars === 1)
      .map(({ kind, size, regions }) => ({ kind, size, regions: renumbered(regions) }))
    expect(read(writePuzzles(format, { title: '', puzzles }))).toEqual(puzzles)
  })
})
