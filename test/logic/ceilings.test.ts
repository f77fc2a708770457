import { describe, expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { ceilingNamed, techniquesFor, techniquesOf } from '@main/workshop/demands/reading'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/finish'
import { repair } from '@main/workshop/repair/repair'
import { tune } from '@main/workshop/repair/tune'
import { regent } from '../support/cli'

const made = (request, seed = 1) => generate(request, [seed], new Budget())
const techniquesIn = (puzzle) =>
  new Set(grade(puzzle, new Budget()).steps.map(({ technique }) => technique))
const sudoku = (constraints = []) => ({
  kind: 'sudoku',
  size: 9,
  givens: Array(81).fill(0),
  constraints,
})
const stepsUpTo = (puzzle, upTo) => grade(puzzle, new Budget(), ceilingNamed(upTo, puzzle)).steps

describe.each([
  { kind: 'queens', size: 8 },
  { kind: 'sudoku', size: 6, constraints: 'arrow,thermo' },
  { kind: 'kenken', size: 6 },
  { kind: 'pipes', size: 12 },
  { kind: 'suguru', size: 6 },
])('a ceiling on a hard $kind', (request) => {
  test('gives the start of the whole path, up to the first step that is harder', () => {
    const puzzle = made({ ...request, difficulty: 'hard' })
    const whole = grade(puzzle, new Budget())
    const names = techniquesOf(request.kind).map(({ technique }) => technique)
    for (const upTo of ['easy', 'medium', ...techniquesIn(puzzle)]) {
      const steps = stepsUpTo(puzzle, upTo)
      expect(steps).toEqual(whole.steps.slice(0, steps.length))
      const next = whole.steps.at(steps.length)
      if (!names.includes(upTo))
        expect(steps.every(({ difficulty }) => ['easy', upTo].includes(difficulty))).toBe(true)
      expect(next?.difficulty).not.toBe(upTo)
    }
    expect(grade(puzzle, new Budget(), 'medium')).toMatchObject({
      verdict: 'unique',
      difficulty: null,
      logical: false,
    })
    expect(grade(puzzle, new Budget(), 'hard')).toEqual(whole)
  })
})

test('a whisper’s middle loses 4 and 6 in one medium step, on a draft', () => {
  const steps = stepsUpTo(sudoku([{ type: 'whisper', cells: [9, 10, 11] }]), 'medium')
  expect(steps.map(({ technique, removed }) => [technique, removed])).toEqual([
    ['Whisper line', [9, 10, 11].map((cell) => [cell, 1 << 5])],
    ['Highs and lows', [[10, 0b1010000]]],
  ])
})

test.each([
  [
    'Digit a renban must hold',
    [{ type: 'renban', cells: [0, 1, 2, 3, 4, 5] }],
    /hold 4, 5 and 6 between them/,
  ],
  [
    'Digit a clue must hold',
    [
      { type: 'arrow', cells: [9, 0, 1, 2] },
      { type: 'thermo', cells: [9, 18, 27] },
    ],
    /rules 1|1 and 2/,
  ],
  [
    'Clues against houses',
    [
      [27, 18, 9],
      [28, 19, 10],
      [29, 20, 11],
    ].map((cells) => ({ type: 'arrow', cells })),
    /Box 1 must add up to 45/,
  ],
])('%s is found with no trial', (technique, constraints, words) => {
  const steps = stepsUpTo(sudoku(constraints), 'Clues against houses').concat(
    stepsUpTo(sudoku(constraints), 'XY-wing'),
  )
  expect(steps.find((step) => step.technique === technique)?.text).toMatch(words)
})

test('generating, finishing, repairing and tuning keep under it', () => {
  const upTo = 'pointing'
  const allowed = ['Hidden single', 'Hidden single in a line', 'Naked single', 'Pointing']
  const hard = made({ kind: 'sudoku', size: 9, difficulty: 'hard' })
  const easy = made({ kind: 'sudoku', size: 9, difficulty: 'easy' })
  const results = [
    made({ kind: 'sudoku', size: 9, difficulty: 'medium', upTo }),
    complete(sudoku(), 1, { upTo }, new Budget()).suggestions[0].puzzle,
    repair(hard, 1, new Budget(), undefined, { upTo }).suggestions[0].puzzle,
    ...tune(easy, { direction: 'harder', upTo }, 1, new Budget()).suggestions.map(
      ({ puzzle }) => puzzle,
    ),
  ]
  expect(results.length).toBeGreaterThan(3)
  for (const puzzle of results) {
    expect(grade(puzzle, new Budget()).logical).toBe(true)
    expect(allowed).toEqual(expect.arrayContaining([...techniquesIn(puzzle)]))
  }
})

test.each([
  [['--up-to', 'medum'], 2, /did you mean "medium"/],
  [
    ['--up-to', 'medium', '--difficulty', 'hard'],
    1,
    /hard puzzle needs a harder step than “up to medium” allows/,
  ],
  [['--up-to', 'pointing', '--require', 'x-wing'], 1, /X-wing is harder than Pointing/],
])('generate %j is refused', (flags, status, message) => {
  const run = regent(['generate', 'sudoku', '--size', '9', ...flags])
  expect([run.status, run.stderr]).toEqual([status, expect.stringMatching(message)])
})

test('grade --up-to gives the steps of a draft, and refuses an unknown name', () => {
  const draft = sudoku([{ type: 'thermo', cells: [0, 1, 2] }])
  const { stdout } = regent(['grade', '-', '--up-to', 'EASY', '--json'], [draft])
  expect(JSON.parse(stdout)).toMatchObject({
    difficulty: null,
    steps: [{ technique: 'Thermometer' }],
  })
  expect(regent(['grade', '-', '--up-to', 'nothing'], [draft]).status).toBe(2)
})

test('a board is offered only the techniques that it can use', () => {
  const namesFor = (puzzle) => techniquesFor(puzzle).map(({ technique }) => technique)
  expect(namesFor(sudoku()).join()).not.toMatch(/clue|cage|Thermometer|Leftovers/i)
  const whisper = namesFor(sudoku([{ type: 'whisper', cells: [0, 1] }]))
  expect(whisper).toEqual(expect.arrayContaining(['Whisper line', 'Highs and lows', 'Two clues']))
  expect(whisper.join()).not.toMatch(/Arrow|against houses/)
})
