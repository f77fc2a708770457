import { describe, expect, test } from 'vitest'
import { checkWith, explainWith, gradeWith, repairWith } from '@main/api/operations'
import { linkOf, plainTextOf, writePuzzles } from '@main/formats'
import { collect } from '@main/formats/collect'
import { runInline } from '@main/jobs/inline'
import { RULES, rulesOf } from '@shared/kinds'
import { puzzleFlaws } from '@shared/publish/preflight'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { statesRule, withCheckedRulesOnly } from '@shared/puzzles/house-rules'
import { versionFor } from '@shared/puzzles/pack'
import { boardKey, isWon } from '@shared/puzzles/puzzle'
import { judged } from '../support/solving'
import { EACH_KIND, FIXTURES } from './fixtures'

const houseRules = 'No corner is used.'
const UNKNOWN = (checked) => ({ verdict: 'unknown', checked })

const appraised = async (puzzle) =>
  (await runInline('appraise', { puzzles: [puzzle], timeoutMs: 60_000 }))[0]

async function expectEverywhere(puzzle, expected) {
  const results = [checkWith, gradeWith, explainWith].map((ask) => ask(runInline, puzzle, {}))
  for (const { verdict, checked } of await Promise.all([...results, appraised(puzzle)]))
    expect({ verdict, checked }).toEqual(expected)
}

describe.each(EACH_KIND)('$kind with house rules', ({ unique, multiple, none }) => {
  test('is unique only if the checked rules leave the pinned solution alone', async () => {
    const [only] = (await judged(unique)).solutions
    await expectEverywhere({ ...unique, houseRules }, { verdict: 'unique' })
    await expectEverywhere({ ...unique, houseRules, pinned: only }, { verdict: 'unique' })
    await expectEverywhere({ ...multiple, houseRules }, UNKNOWN('multiple'))
    await expectEverywhere({ ...none, houseRules }, UNKNOWN('none'))
    await expectEverywhere({ ...multiple, houseRules: ' ' }, { verdict: 'multiple' })
  })

  test('is published with the pinned answer, and only that wins', async () => {
    const [other, pinned] = (await judged(multiple)).solutions
    const puzzle = { ...multiple, houseRules, pinned }
    const appraisal = await appraised(puzzle)
    expect(appraisal.solution).toEqual(pinned)
    expect(puzzleFlaws([puzzle], [appraisal])).toContainEqual({
      index: 0,
      stops: false,
      text: expect.stringContaining('not proved'),
    })
    const wins = (solution) => isWon(puzzle, rulesOf(puzzle).values(puzzle, solution), pinned)
    expect([wins(pinned), wins(other)]).toEqual([true, false])
    expect(boardKey(puzzle)).not.toBe(boardKey({ ...puzzle, pinned: other }))

    const bare = { ...multiple, houseRules }
    expect(puzzleFlaws([bare], [await appraised(bare)])).toContainEqual({
      index: 0,
      stops: true,
      text: expect.stringContaining('pinned answer'),
    })
    expect(await repairWith(runInline, bare, {})).toBeNull()
  })

  test('is refused by a format that has no place for them', () => {
    const carried = TEXT_FORMAT_NAMES.flatMap((format) => {
      const write = () => writePuzzles(format, { title: '', puzzles: [{ ...unique, houseRules }] })
      const isLink = ['fpuzzles', 'sudokupad'].includes(format) && unique.kind === 'sudoku'
      if (isLink || ['regent', 'jsonl'].includes(format)) return collect(write()).puzzles
      expect(write).toThrow(/cannot carry/)
      return []
    })
    for (const puzzle of carried) expect(puzzle.houseRules).toBe(houseRules)
    expect(JSON.parse(plainTextOf({ ...unique, houseRules })).houseRules).toBe(houseRules)
    expect(versionFor([{ ...unique, houseRules }])).toBe(3)
  })
})

test('a sole solution that is not the pinned one proves nothing', async () => {
  const { unique } = FIXTURES.sudoku
  const pinned = (await judged(unique)).solutions[0].map((digit) => (digit % unique.size) + 1)
  await expectEverywhere({ ...unique, houseRules, pinned }, UNKNOWN('unique'))
  await expectEverywhere({ ...unique, pinned }, { verdict: 'unique' })
})

test.each([
  ['queens', { constraints: [{ type: 'anti-knight' }] }],
  ['kenken', { constraints: [{ type: 'diagonal-up' }] }],
  ['queens', { cages: [{ cells: [0, 1], target: 1 }] }],
  ['lits', { constraints: [{ type: 'anti-knight' }] }],
  ['ripple', { blocked: [3] }],
  ['queens', { holes: [3] }],
  ['sudoku', { houseRules: ['Corners are odd'] }],
])('a stored %s with %j opens whole, and gets no verdict', async (kind, keys) => {
  const puzzle = { ...FIXTURES[kind].unique, ...keys }
  for (const version of [1, 2]) {
    const text = JSON.stringify({ format: 'regent-pack', version, puzzles: [puzzle] })
    expect(collect(text)).toMatchObject({ puzzles: [puzzle], unread: 0 })
  }
  const [key] = Object.keys(keys)
  await expectEverywhere(puzzle, UNKNOWN('unique'))
  expect((await checkWith(runInline, puzzle, {})).warnings[0]).toContain(key)
  expect(await repairWith(runInline, puzzle, {})).toBeNull()
  expect(puzzleFlaws([puzzle], [await appraised(puzzle)]).some(({ stops }) => stops)).toBe(true)
  for (const share of [linkOf, plainTextOf]) expect(() => share(puzzle)).toThrow(key)
  expect(versionFor([puzzle])).toBe(3)
  await expectEverywhere(withCheckedRulesOnly(puzzle), { verdict: 'unique' })
  expect(Object.values(withCheckedRulesOnly(puzzle))).toContainEqual(keys[key])
})

test('a key that states no rule is passed over', () =>
  expectEverywhere(
    { ...FIXTURES.queens.unique, constraints: [], source: 'A paper', clues: 3, houseRules: null },
    { verdict: 'unique' },
  ))

test('every kind’s keys are known as rules, but for those of its bare board', () => {
  const samples = [2, [1], [{}]]
  const keys = new Set(Object.values(RULES).flatMap(({ keys }) => Object.keys(keys)))
  expect(
    [...keys].filter((key) => !samples.some((value) => statesRule(key, value))).sort(),
  ).toEqual('answer drain fill height mark name size source tiles turns width wording'.split(' '))
})

test('a rule cannot be switched off by its value, and a stored one still holds', () => {
  const puzzle = { ...FIXTURES.sudoku.unique, constraints: [{ type: 'anti-king', value: false }] }
  expect(collect(JSON.stringify(puzzle)).faults).toEqual([expect.stringMatching(/switch it off/)])
  for (const version of [1, 2])
    expect(
      collect(JSON.stringify({ format: 'regent-pack', version, puzzles: [puzzle] })),
    ).toMatchObject({
      puzzles: [{ constraints: [{ type: 'anti-king', formerValue: false }] }],
      warnings: [expect.stringMatching(/holds while it is listed/)],
    })
})
