import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const { unique } = queensFixture

test('check --engine all keeps the usual keys and adds each engine’s answer', () => {
  const args = ['check', '-', '--json', '--engine', 'all', '--limit', '50', '--no-presolve']
  const { status, json } = regent([...args, '--kind', 'queens'], [unique, stripes(5)])
  const engines = (answer) => ENGINE_NAMES.map((engine) => ({ engine, ...answer }))
  expect(json()).toMatchObject([
    { verdict: 'unique', solutions: [[1, 7, 8, 14]], engines: engines({ verdict: 'unique' }) },
    { count: 14, problems: [], engines: engines({ count: 14, exact: true }), disagreements: [] },
  ])
  expect(status).toBe(1)
})

test('bench prints its tables and writes each file', () => {
  const { path } = scratch()
  const { status, stdout, stderr } = regent(
    [
      ...['bench', '-', '--engines', 'auto,sat', '--compare', 'sat-no-presolve,sat'],
      ...['--repeats', '2', '-o', path('all.json'), '--csv', path('table.csv')],
      ...['--chart', path('times.svg'), '--compare-chart', path('difference.PNG')],
    ],
    [stripes(5), unique],
  )
  expect([status, stderr]).toEqual([0, expect.stringMatching(/12 of 12 runs\n$/)])
  expect(stdout).toMatch(
    /Variance[^]*4×4 +auto[^]*5×5 +sat-no-presolve[^]*\d%[^]*agree on 2 puzzles/,
  )
  const { summary, comparison } = JSON.parse(readFileSync(path('all.json'), 'utf8'))
  expect([summary.length, comparison.rows.length]).toEqual([6, 2])
  expect(readFileSync(path('table.csv'), 'utf8').trim().split('\r\n')).toHaveLength(7)
  expect(readFileSync(path('times.svg'), 'utf8')).toContain('<svg')
  expect(readFileSync(path('difference.PNG')).toString('latin1', 1, 4)).toBe('PNG')
})

test('bench --json gives a line per puzzle, and a timeout has no time', () => {
  const args = ['bench', '-', '--json', '--engines', 'sat', '--no-presolve', '--repeats', '1']
  const { status, json } = regent([...args, '--timeout', '0.00001'], [stripes(8)])
  expect(json()).toMatchObject([
    { width: 8, runs: [{ engine: 'sat-no-presolve', outcome: 'timeout', ms: null }] },
  ])
  expect(status).toBe(0)
})

test.each([
  [['--engines', 'auto,magic'], /The engines are auto/],
  [['--compare', 'sat,sat'], /two different/],
  [['--chart', 'times.gif'], /\.svg or \.png/],
  [['--compare-chart', 'difference.svg'], /needs --compare/],
  [['--repeats', '0'], /whole number/],
  [['--kind', 'chess'], /queens/],
])('bench %j is a wrong call', (args, message) => {
  const { status, stdout, stderr } = regent(['bench', '-', ...args], [unique])
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)])
})
