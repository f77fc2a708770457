import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { board, queensFixture, stripes } from '../kinds/queens/fixture'
import { jsonLines, regent } from '../support/cli'

const { unique, multiple, none } = queensFixture

test.each(['auto', 'sat'])(
  'check --engine %s prints a line for each puzzle, in order',
  (engine) => {
    const { status, json } = regent(
      ['check', '-', '--json', '--engine', engine],
      [unique, multiple, none],
    )
    expect(json()).toMatchObject([
      {
        verdict: 'unique',
        count: 1,
        solutions: [[1, 7, 8, 14]],
        problems: [],
        ms: expect.any(Number),
      },
      { verdict: 'multiple', count: 2 },
      { verdict: 'none', count: 0, solutions: [] },
    ])
    expect(status).toBe(1)
  },
)

test('a unique puzzle exits with 0, and --limit counts further', () => {
  expect(regent(['check', '-'], [unique]).status).toBe(0)
  const [{ count, solutions }] = regent(
    ['check', '-', '--json', '--limit', '50'],
    [stripes(5)],
  ).json()
  expect([count, solutions.length]).toEqual([14, 2])
})

test('a draft has a verdict and problems', () => {
  const { stdout } = regent(['check', '-'], [board('AAAA/..../..../....')])
  expect(stdout).toMatch(/multiple.*\n {2}problem: 12 cells are unpainted/)
})

test('solve draws the board', () => {
  expect(regent(['solve', '-'], [unique]).stdout).toContain(
    ' A [A] A  A\n A  B  B [B]\n[C] C  C  C',
  )
})

test('a bad line is named, and the rest are still checked', () => {
  const { status, stderr, json } = regent(
    ['check', '-', '--json'],
    `${jsonLines([unique])}{}\n${jsonLines([none])}`,
  )
  expect(stderr).toBe('regent: standard input, line 2: "kind" is missing\n')
  expect(json()).toHaveLength(2)
  expect(status).toBe(2)
})

test.each([
  [['check'], /missing required argument/],
  [['check', 'absent.json'], /absent.json: no such file/],
  [['check', '-', '--engine', 'magic'], /auto/],
  [['check', '-', '--limit', '0'], /whole number/],
  [['check', '-', '--timeout', 'soon'], /seconds/],
  [['juggle'], /unknown command/],
])('%j is a wrong call', (args, message) => {
  expect(regent(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
})

test('--version and --help', () => {
  expect(regent(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
  expect(regent(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/check[^]*studio/),
  })
})
