import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { GENRE_NAMES, GENRES } from '@shared/genres'
import { RULES, rulesOf } from '@shared/kinds'
import { forPlayers } from '@shared/puzzles/for-players'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import {
  asCustom,
  asNamed,
  genreFor,
  obstacleTo,
  plainestRules,
  withGenre,
  withRule,
} from '@shared/puzzles/rule-changes'
import { illustrated } from '@shared/regions/examples'
import { sentenceOf } from '@shared/regions/text'
import { formsFor, ruleType } from '@shared/rules'
import { FILLS } from '@shared/rules/rule'
import { FIXTURES } from '../contract/fixtures'
import { painted } from '../regions/drafts'
import { testsOf } from '../regions/naive'
import { allSolutions, sorted } from '../support/solving'

const KNIGHT = { type: 'apart', by: 'knight' }
const exampleOf = (kind) => RULES[kind].examples[0].puzzle
const changed = (puzzle, set, kept = []) => withGenre(asCustom(puzzle), genreFor(set, kept))
const plus = (puzzle, rule, kept) => changed(puzzle, withRule(asCustom(puzzle), rule), kept)
const minus = (puzzle, type) =>
  changed(puzzle, {
    ...asCustom(puzzle),
    rules: asCustom(puzzle).rules.filter((rule) => rule.type !== type),
  })

const LISTED = [...RULES.queens.examples.map(({ puzzle }) => puzzle), ...GENRE_NAMES.map(exampleOf)]

describe.each(LISTED.map((puzzle) => [rulesOf(puzzle).variant(puzzle), puzzle]))(
  '%s',
  (_, bare) => {
    const puzzle = { ...bare, title: 'Mine', colours: { 0: '#112233' }, locked: [1], aside: 1 }

    test('has the same solutions with its rules written out', async () =>
      expect(sorted(await allSolutions(asCustom(puzzle)))).toEqual(
        sorted(await allSolutions(puzzle)),
      ))

    test('keeps its drawing under another rule, and is itself again without it', () => {
      const invented = plus(puzzle, KNIGHT)
      expect(invented).toMatchObject({
        kind: 'custom',
        regions: puzzle.regions,
        colours: puzzle.colours,
      })
      expect(invented.name).toBeUndefined()
      expect(
        changed(invented, { ...invented, rules: invented.rules.slice(0, -1).toReversed() }),
      ).toEqual(puzzle)
    })

    test('is valid after any change that is not refused', () => {
      const custom = asCustom(puzzle)
      const sets = [
        ...FILLS.flatMap((fill) =>
          formsFor(fill).map((rule) =>
            withRule(fill === custom.fill ? custom : plainestRules(fill), rule),
          ),
        ),
        ...custom.rules.map((_, at) => ({ ...custom, rules: custom.rules.toSpliced(at, 1) })),
      ]
      const allowed = sets.filter((set) => !obstacleTo(custom, set))
      expect(allowed.length).toBeGreaterThan(sets.length - 6)
      for (const set of allowed) expect(v.is(puzzleSchema, changed(puzzle, set))).toBe(true)
    })
  },
)

test('Queens with two of each is Star Battle', () => {
  const { rules, ...custom } = asCustom(exampleOf('queens'))
  const doubled = rules.map((rule) => (rule.type === 'count' ? { ...rule, min: 2, max: 2 } : rule))
  expect(changed(exampleOf('queens'), { ...custom, rules: doubled })).toEqual({
    ...exampleOf('queens'),
    stars: 2,
  })
})

test('Queens with a hole keeps its name and its colours, and is Queens again without it', () => {
  const queens = FIXTURES.queens.unique
  const cut = asNamed({ ...asCustom(queens), regions: queens.regions.with(0, null), holes: [0] })
  expect([cut.kind, rulesOf(cut).variant(cut), rulesOf(cut).paint(cut).pale]).toEqual([
    'custom',
    'Queens',
    false,
  ])
  expect(asNamed({ ...cut, regions: queens.regions, holes: [] })).toEqual(queens)
})

test('rules that match a kept genre take its name and words, and lose them when they change', () => {
  const kept = {
    ...genreFor(withRule(GENRES.norinori, KNIGHT), []),
    name: 'Horses',
    wording: 'Gallop.',
  }
  const horses = plus(exampleOf('norinori'), KNIGHT, [kept])
  expect([rulesOf(horses).variant(horses), rulesOf(horses).instructions(horses)]).toEqual([
    'Horses',
    'Gallop.',
  ])
  expect(forPlayers(horses)).toEqual(horses)
  const other = minus(horses, 'dominoes')
  expect([other.name, other.wording]).toEqual([undefined, undefined])
})

test('clues go with the last rule that reads them', () => {
  const both = plus(exampleOf('aqre'), { type: 'neighbour-clues' })
  expect(minus(both, 'region-clues').clues).toEqual(exampleOf('aqre').clues)
  expect(minus(exampleOf('aqre'), 'region-clues').clues).toBeUndefined()
})

test('a key of the setter’s own never gains a meaning, and an unread rule is not passed over', () => {
  const queens = exampleOf('queens')
  expect(plus({ ...queens, name: 'Level 3' }, KNIGHT)).toMatchObject({ formerName: 'Level 3' })
  expect(asCustom({ ...queens, constraints: [{ type: 'anti-knight' }] })).toBeUndefined()
})

test.each([
  [exampleOf('lits'), (rules) => rules.slice(1), /joined within it, and five at most/],
  [exampleOf('suguru'), (rules) => rules.slice(1), /says which numbers there are/],
  [
    painted('suguru', Array(4).fill('.'.repeat(17)).join('/')),
    () => [{ type: 'latin' }],
    /16×16 at most/,
  ],
  [
    painted('renban', Array(5).fill('00000').join('/')),
    () => [{ type: 'one-to-size' }],
    /has 25 cells/,
  ],
])('a change that cannot be made says why', (puzzle, change, reason) => {
  const custom = asCustom(puzzle)
  expect(obstacleTo(custom, { ...custom, rules: change(custom.rules) })).toMatch(reason)
})

describe.each(FILLS)('each %s rule on offer', (fill) => {
  const withAmount = (rule, amount) =>
    (ruleType(fill, rule).amounts?.(rule) ?? []).map(({ keys }) => ({
      ...rule,
      ...Object.fromEntries(keys.map((key) => [key, amount])),
    }))
  const rules = formsFor(fill).flatMap((rule) => [
    rule,
    ...[1, 2, 4, 7].flatMap((amount) => withAmount(rule, amount)),
  ])

  test.each(rules.map((rule) => [JSON.stringify(rule), rule]))(
    '%s is drawn right and wrong',
    (_, rule) => {
      const { puzzle, right, wrong } = illustrated({ fill, rules: [] }, rule)
      // A blank in a board of numbers is unlike any other cell.
      const obeys = (drawn) => {
        const values = drawn.map((value, cell) =>
          fill === 'numbers' && !value ? 10 + cell : value,
        )
        return testsOf(puzzle, { fill, rules: [rule] }).every(({ holds }) => holds(values))
      }
      expect([obeys(right), obeys(wrong)]).toEqual([true, false])
    },
  )

  test('has a sentence of its own', () => {
    const sentences = formsFor(fill).map((rule) =>
      sentenceOf({ fill, rules: [] }, rule, { width: 6, height: 6 }),
    )
    expect(new Set(sentences).size).toBe(sentences.length)
  })
})
