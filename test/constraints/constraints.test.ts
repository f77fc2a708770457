import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { Budget } from '@main/solving/budget'
import { explain } from '@main/workshop/explain/explain'
import { canonicalKey } from '@main/workshop/grade/canonical'
import { constraintTool, withRuleToggled } from '@renderer/constraints/tools'
import { square } from '@shared/base/grid'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { blankPuzzle, boardKey } from '@shared/puzzles/puzzle'
import { EACH_RULE } from '../contract/fixtures'
import { read } from '../formats/support'
import { stroke } from '../support/tools'

const blank = blankPuzzle('sudoku', square(4))
const thermo = (...cells) => ({ type: 'thermo', cells })
const withRules = (...constraints) => ({ ...blank, constraints })

describe('drawing', () => {
  const tool = constraintTool()

  test.each([
    ['a drag draws a line', blank, [0, 1, 6], [thermo(0, 1, 6)]],
    ['a click draws nothing', blank, [0], undefined],
    ['a line never crosses itself', blank, [0, 1, 5, 0], [thermo(0, 1, 5)]],
    ['a drag from its end carries it on', withRules(thermo(0, 1)), [1, 2], [thermo(0, 1, 2)]],
    ['a drag back shortens it', withRules(thermo(0, 1, 2)), [2, 1], [thermo(0, 1)]],
    [
      'a drag from its bulb adds one',
      withRules(thermo(0, 1)),
      [0, 4],
      [thermo(0, 1), thermo(0, 4)],
    ],
  ])('%s', (_, puzzle, cells, constraints) =>
    expect(stroke(tool, puzzle, cells).constraints).toEqual(constraints),
  )

  test('taking away the last constraint leaves a classic Sudoku', () => {
    expect(stroke(tool, withRules(thermo(0, 1)), [1], {}, true)).toStrictEqual(blank)
    const toggled = withRuleToggled(blank, 'diagonal-up')
    expect(toggled.constraints).toEqual([{ type: 'diagonal-up' }])
    expect(withRuleToggled(toggled, 'diagonal-up')).toStrictEqual(blank)
  })
})

test.each([
  [{ type: 'sandwitch' }, /"constraints.0.type" must be .*thermo.*, not "sandwitch"/],
  [{ type: 'thermo' }, /"constraints.0.cells" is missing/],
  [thermo(3), /\(thermo\) needs at least two cells/],
  [thermo(3, 2, 3), /\(thermo\) passes through cell 3 twice/],
  [thermo(15, 16), /\(thermo\) leaves the board at cell 16/],
])('%j is refused by name', (constraint, message) =>
  expect(read(JSON.stringify(withRules(constraint)))).toEqual([
    { error: expect.stringMatching(message), line: 1 },
  ]),
)

test('a core holds one of two equal constraints', () => {
  const tooLong = () => thermo(0, 1, 2, 3, 7)
  expect(explain(withRules(tooLong(), tooLong()), new Budget()).clash.core.constraints).toEqual([
    tooLong(),
  ])
})

describe.each(EACH_RULE.filter(({ unique }) => unique.constraints))('$name', ({ unique }) => {
  const { constraints, ...classic } = unique

  test('is no duplicate of the classic board', () => {
    expect(boardKey(unique)).not.toBe(boardKey(classic))
    expect(canonicalKey(unique)).not.toBe(canonicalKey(classic))
  })

  test.each(TEXT_FORMAT_NAMES)('is carried or refused by %s, and never dropped', (format) => {
    const written = (puzzle) => {
      try {
        return writePuzzles(format, { title: '', puzzles: [puzzle] })
      } catch {
        return null
      }
    }
    expect(written(unique)).not.toBe(written(classic) ?? '')
  })
})
