import { expect, test } from 'vitest'
import { FIXTURES } from '../contract/fixtures'
import { board, stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const { unique } = FIXTURES.queens

test('steps, clashes and warnings on the command line name chosen colours', () => {
  const black = Object.fromEntries(unique.regions.map((region) => [region, '#000000']))
  const puzzle = { ...unique, colours: black }
  const [{ warnings }] = regent(['check', '-', '--json'], [puzzle]).json()
  expect(warnings[0]).toMatch(/^The black . and black . regions touch/)
  const colours = Object.fromEntries(unique.regions.map((region) => [region, `#00000${region}`]))
  const preflight = regent(['export', '-', '-o', scratch().path('a.svg')], [{ ...unique, colours }])
  expect(preflight).toMatchObject({ status: 0, stderr: expect.stringMatching(/hard to tell/) })
  const [{ steps }] = regent(['grade', '-', '--json'], [puzzle]).json()
  expect(steps.map(({ text }) => text).join()).toMatch(/the black . region/i)
  const crowded = board('ABCC/CCCC/CCCC/DDDD', {
    colours: { 0: '#000000', 1: '#ffffff', 2: '#000080' },
  })
  expect(regent(['explain', '-', '--json'], [crowded]).json()[0].text).toMatch(
    /black and white|Navy fills/,
  )
})

test('two regions of exactly one colour stop an export that shows colours', () => {
  const puzzle = { ...unique, colours: { 0: '#a0522d', 3: '#A0522D' } }
  const exported = (name, ...flags) =>
    regent(['export', '-', '-o', scratch().path(name), ...flags], [puzzle])
  expect(exported('a.html')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/error: puzzle 1.* regions have the same colour, #a0522d/),
  })
  expect(exported('a.svg', '--greys').status).toBe(0)
})

test('colours change no repair, even if it makes alike ones touch', () => {
  const colours = { 0: '#ff0000', 2: '#ff0000', 4: '#ff0000' }
  const [plain, red] = regent(['repair', '-'], [stripes(5), stripes(5, { colours })]).json()
  expect(red).toEqual({ ...plain, colours })
})
