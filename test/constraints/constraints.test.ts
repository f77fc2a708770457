import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { Budget } from '@main/solving/budget'
import { explain } from '@main/workshop/explain/explain'
import { generate } from '@main/workshop/generate/generate'
import { canonicalKey } from '@main/workshop/grade/canonical'
import { redundant } from '@main/workshop/repair/strokes'
import { SYMMETRIES } from '@shared/base/cell-map'
import { square } from '@shared/base/grid'
import { rulesOf } from '@shared/kinds'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { blankPuzzle, boardKey, resized, transformed } from '@shared/puzzles/puzzle'
import { EACH_RULE } from '../contract/fixtures'
import { read } from '../formats/support'
import { sudoku } from '../kinds/sudoku/fixture'
import { allSolutions } from '../support/solving'

const blank = blankPuzzle('sudoku', square(4))
const thermo = (...cells) => ({ type: 'thermo', cells })
const withRules = (...constraints) => ({ ...blank, constraints })

test.each([
  [{ type: 'sandwitch' }, /"constraints.0.type" is "sandwitch", which is none of .*thermo/],
  [
    { type: 'white-dot', cells: [0, 5] },
    /\(white-dot\) lies between r1c1 and r2c2, which are not side/,
  ],
  [{ type: 'x', cells: [3, 4] }, /\(x\) .* not side by side/],
  [{ type: 'quad', cells: [3, 4, 7, 8], digits: [1] }, /\(quad\) needs the four cells of a 2×2/],
  [{ type: 'quad', cells: [0, 1, 4, 5], digits: [7] }, /\(quad\) has 7, which is not a digit/],
  [{ type: 'arrow', cells: [0, 1], pill: 2 }, /\(arrow\) has no cell beyond its circle/],
  [{ type: 'sandwich', cells: [0, 1, 2], value: 0 }, /\(sandwich\) needs a whole row or column/],
  [{ type: 'little-killer', cells: [0, 5], value: 3 }, /\(little-killer\) needs a whole diagonal/],
  [{ type: 'thermo' }, /"constraints.0.cells" \(thermo\) is missing/],
  [thermo(0, -1), /\(thermo\) has -1/],
  [{ type: 'x', cells: [0, 1], value: 7 }, /\(x\) takes no value/],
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

test('a jigsaw’s disjoint groups turn with it', async () => {
  const request = { kind: 'sudoku', size: 6, variant: 'jigsaw', constraints: 'disjoint-groups' }
  const puzzle = generate(request, [1], new Budget())
  for (const symmetry of SYMMETRIES)
    expect(await allSolutions(transformed(puzzle, symmetry))).toHaveLength(1)
  expect(rulesOf(puzzle).instructions(puzzle)).toContain('blocks 2 high and 3 wide')
})

test('a smaller board keeps the marks that are still on it', () => {
  const six = {
    ...blankPuzzle('sudoku', square(6)),
    constraints: [{ type: 'odd', cells: [0, 35] }],
  }
  expect(resized(six, square(4)).constraints).toEqual([{ type: 'odd', cells: [0] }])
})

test.each([
  [4, 'x', /No two digits of a 4×4 board fit/],
  [6, 'all-xv,x', /ask for x and v together/],
])('a %i-row puzzle with %s is refused at once', (size, constraints, message) =>
  expect(() => generate({ kind: 'sudoku', size, constraints }, [1], new Budget())).toThrow(message),
)

test('a rule that its marks cannot always excuse is met by the answer', async () => {
  const puzzle = generate(
    { kind: 'sudoku', size: 6, constraints: 'non-consecutive,black-dot' },
    [1],
    new Budget(),
  )
  expect(await allSolutions(puzzle)).toHaveLength(1)
})

test('a clash names its clues', () => {
  const arrow = { type: 'arrow', cells: [1, 5, 6] }
  const { text } = explain(
    withRules(thermo(1, 2, 3), arrow, { type: 'v', cells: [12, 13] }),
    new Budget(),
  )
  expect(text).toMatch(/thermometer from r1c2 to r1c4 and the arrow from r1c2 to r2c3/i)
  expect(text).not.toContain('V')
})

test('a clue that the others imply is redundant', () => {
  const greater = { type: 'greater', cells: [1, 0] }
  const puzzle = { ...sudoku('..../..1./.1.3/4..1'), constraints: [thermo(0, 1, 2, 3), greater] }
  const { clues } = redundant(puzzle, new Budget())
  const signs = clues.filter(({ text }) => !/^the \d in/.test(text))
  expect(signs).toMatchObject([
    {
      text: expect.stringMatching(/greater-than sign/),
      puzzle: { constraints: [puzzle.constraints[0]] },
    },
  ])
})

test('a draft constrains nothing, and is a problem', async () => {
  const draft = withRules({ type: 'sandwich', cells: [0, 1, 2, 3], value: null })
  expect(await allSolutions(draft)).toHaveLength(288)
  expect(
    rulesOf(draft)
      .problems(draft)
      .map(({ text }) => text),
  ).toContain('The sandwich left of row 1 has no clue')
})

describe.each(EACH_RULE.filter(({ unique }) => unique.constraints))('$name', ({ unique }) => {
  const { constraints, ...classic } = unique

  test('is no duplicate of the classic board', () => {
    expect(boardKey(unique)).not.toBe(boardKey(classic))
    expect(canonicalKey(unique)).not.toBe(canonicalKey(classic))
  })

  test('has its rule in the instructions', () =>
    expect(rulesOf(unique).instructions(unique).length).toBeGreaterThan(
      rulesOf(classic).instructions(classic).length,
    ))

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
