import { expect, test } from 'vitest'
import { readFileSync } from 'node:fs'
import { ruleEntries } from '@shared/publish/rule-text'
import { brokenRules } from '@shared/puzzles/mistakes'
import { keyStepsOf } from '@shared/puzzles/key-steps'
import { Budget } from '@main/solving/budget'
import { grade } from '@main/workshop/grade/grade'
import { painted } from './drafts'

const STRIPES = '0112/0112/0112/0112'

/** The messages for a board with # for a shaded cell and x for a cross. */
function faultsIn(puzzle, picture) {
  const signs = [...picture.replaceAll('/', '')]
  const values = signs.map((sign) => +(sign === '#'))
  const entries = [...values.entries()].filter(([cell]) => signs[cell] !== '.')
  return brokenRules(puzzle, { values, entries, notes: signs.map((sign) => +(sign === 'x')) }).map(
    ({ text }) => text,
  )
}

test.each([
  ['aqre', 'xxxx/..../..../....', /four unshaded cells run/i],
  ['heyawake', 'xxxx/..../..../....', /cross two walls/],
  ['chocona', '##../#x../..../....', /do not make a rectangle/],
  ['tilepaint', '#.../x.../..../....', /only partly filled/],
])('crosses can break a rule of %s', (kind, picture, message) => {
  const puzzle = painted(kind, STRIPES)
  expect(faultsIn(puzzle, picture)).toEqual([expect.stringMatching(message)])
  expect(faultsIn(puzzle, picture.replaceAll('x', '.'))).toEqual([])
})

test('a count that is passed says what it may be', () => {
  const puzzle = painted('aqre', STRIPES, { clues: [0, 1, ...Array(14).fill(null)] })
  expect(faultsIn(puzzle, '###./..../..../....')).toEqual([
    expect.stringMatching(/has one shaded cell, and should have none$/),
    expect.stringMatching(/has two shaded cells, and should have only one$/),
  ])
})

test.each(['nanro', 'putteria'])('an easy %s has printed hints that need no guess', (kind) => {
  const [puzzle] = JSON.parse(readFileSync(`resources/packs/${kind}.regent`, 'utf8')).puzzles
  const hints = keyStepsOf(puzzle, grade(puzzle, new Budget()).steps).map(({ text }) => text)
  expect(hints.length).toBeGreaterThan(0)
  expect(hints.join()).not.toContain('Try each')
})

test('a book keeps apart the rules of unnamed genres', () => {
  const puzzles = ['dominoes', 'rectangles', 'dominoes'].map((type) =>
    painted('custom', STRIPES, { fill: 'shading', rules: [{ type }] }),
  )
  const entries = ruleEntries(
    puzzles.map((puzzle, i) => ({ puzzle, number: i + 1 })),
    { ownRules: {} },
  )
  expect(entries.map(({ items, passages }) => [items.length, passages.length])).toEqual([
    [2, 1],
    [1, 1],
  ])
})
