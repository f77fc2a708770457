import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { collect } from '@main/formats/collect'
import { renumbered } from '@shared/board/regions'

const folder = resolve(import.meta.dirname, '../../../shared/cases')
const textOf = (name) => readFileSync(resolve(folder, 'import', name), 'utf8')

describe.skipIf(!existsSync(folder))('files that were once misread', () => {
  test.each([
    ...['size-header.txt', 'star-count-header.txt', 'rows-cols-stars.txt', 'star.sbn'],
    ...['level.txt', 'python-list.txt', 'kenken-cage-list.txt'],
  ])('%s', (name) => {
    const puzzle = JSON.parse(textOf(name.replace(/\w+$/, 'expected.json')))
    if (puzzle.regions) puzzle.regions = renumbered(puzzle.regions)
    expect(collect(textOf(name))).toMatchObject({ puzzles: [puzzle], unread: 0 })
  })

  test.each([
    'sudoku.ipuz',
    'pack.opensudoku',
    'hodoku-library.txt',
    'sudoku-link.txt',
    'author.sdk',
  ])('%s', (name) => {
    const puzzles = [JSON.parse(textOf('sudoku.expected.json'))]
    expect(collect(textOf(name))).toMatchObject({ puzzles, unread: 0 })
  })

  test.each(['bare-id', 'ctc-host', 'scheme', 'metadata', 'meta-source', 'scl-killer', 'colour'])(
    'sudokupad-%s.txt',
    (name) => {
      const warnings =
        name === 'colour' ? [expect.stringMatching(/1 drawing is kept as decoration/)] : []
      const expected = { puzzles: [{ kind: 'sudoku' }], unread: 0, warnings }
      expect(collect(textOf(`sudokupad-${name}.txt`))).toMatchObject(expected)
    },
  )

  test.each([
    ['short-rows.csv', /four rows lack their fifth cell/],
    ['pencil-marks.txt', /candidates/],
    ['candidates-729.txt', /candidates/],
    ['../window/deep.json', /nested.*limit/],
  ])('%s is refused', (name, cause) => {
    const faults = [expect.stringMatching(cause)]
    expect(collect(textOf(name))).toMatchObject({ puzzles: [], faults })
  })
})
