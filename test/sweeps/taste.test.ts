import { describe, expect, test } from 'vitest'
import { bitsOf } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import { imagesOf } from '@shared/board/symmetry'
import { isBarelyStarted } from '@shared/puzzles/advice'
import { blankPuzzle, transformed } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { explain } from '@main/workshop/explain/explain'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/finish'
import { mend, repair } from '@main/workshop/repair/repair'
import { redundant } from '@main/workshop/repair/strokes'
import { tune } from '@main/workshop/repair/tune'
import { hardestStep } from '@shared/puzzles/logic'
import { judged } from '../support/solving'

const made = (request, seed = 1) => generate(request, ['taste', seed], new Budget())
const blank = (kind, size) => blankPuzzle(kind, { width: size, height: size })
const finished = (draft, demands = {}, seed = 1) => complete(draft, seed, demands, new Budget())
const block = (size, top, left) =>
  range(9).map((i) => (top + Math.floor(i / 3)) * size + left + (i % 3))

describe.each([
  ['queens', 8],
  ['sudoku', 9],
  ['suguru', 6],
])('Start here on a %s', (kind, size) => {
  const marks = { opening: block(size, size - 3, 0), crux: block(size, 0, size - 3) }
  function expectObeyed({ puzzle }) {
    const { steps } = grade(puzzle, new Budget())
    expect(marks.opening).toContain(steps.find(({ placed }) => placed.length > 0).placed[0][0])
    const { placed, removed } = steps[hardestStep(steps)]
    expect([...placed, ...removed].some(([cell]) => marks.crux.includes(cell))).toBe(true)
    expect(puzzle).toMatchObject(marks)
  }

  test('is obeyed by Finish', () =>
    expectObeyed(
      finished({ ...blank(kind, size), ...marks }, { difficulty: 'medium' }).suggestions[0],
    ))

  test('is obeyed by Mend', () =>
    expectObeyed(repair({ ...made({ kind, size }), ...marks }, 1, new Budget()).suggestions[0]))
})

test('with Start here, no single is open at the start anywhere else', () => {
  const opening = [...block(9, 0, 0), ...block(9, 6, 6)]
  const [{ puzzle }] = finished(
    { ...blank('sudoku', 9), opening },
    { difficulty: 'easy' },
  ).suggestions
  const { start } = grade(puzzle, new Budget())
  const houses = [
    (at) => Math.floor(at / 9),
    (at) => at % 9,
    (at) => 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3),
  ]
  const isHidden = (cell, bit) =>
    houses.some((houseOf) =>
      start.every((mask, at) => at === cell || houseOf(at) !== houseOf(cell) || !(mask & bit)),
    )
  const singles = range(81).filter((cell) => {
    const digits = bitsOf(start[cell])
    return (
      !puzzle.givens[cell] &&
      (digits.length === 1 || digits.some((digit) => isHidden(cell, 1 << digit)))
    )
  })
  expect(singles.length).toBeGreaterThan(0)
  expect(opening).toEqual(expect.arrayContaining(singles))
})

test('the marks turn with the board', () => {
  const turned = transformed(
    { ...blank('queens', 4), opening: [0], crux: [1] },
    { mirrored: false, turns: 1 },
  )
  expect(turned).toMatchObject({ opening: [3], crux: [7] })
})

test.each([
  ['queens', 9, 4],
  ['suguru', 6, 2],
])(
  'a hard Finish of a %s adds no one-cell region, and keeps the drawn ones small',
  (kind, size, count) => {
    for (const seed of range(count)) {
      const { regions } = made({ kind, size }, seed)
      const kept = new Random(seed).shuffled(regionCells(regions).keys()).slice(0, 3)
      const draft = {
        ...blank(kind, size),
        regions: regions.map((each) => (kept.includes(each) ? each : null)),
      }
      const [{ puzzle }] = finished(draft, { difficulty: 'hard' }, seed).suggestions
      const drawn = regionCells(draft.regions)
      for (const [region, { length }] of regionCells(puzzle.regions))
        if (drawn.has(region))
          expect(length).toBeLessThanOrEqual(Math.max(2 * drawn.get(region).length, 1.5 * size))
        else expect(length).toBeGreaterThan(1)
    }
  },
)

test('Finish adds a few clues to a variant with one cage, and leaves its own needed', () => {
  const whole = made({ kind: 'sudoku', size: 9, constraints: 'thermo,arrow', difficulty: 'hard' })
  const cage = { cells: [0, 1], target: null }
  const draft = {
    ...whole,
    givens: Array(81).fill(0),
    constraints: whole.constraints.slice(0, 6),
    cages: [cage],
  }
  const [{ puzzle }] = finished(draft).suggestions
  expect(puzzle.cages).toHaveLength(1)
  expect(puzzle.givens.filter(Boolean).length + puzzle.constraints.length).toBeLessThan(6 + 13)
  const { clues } = redundant(puzzle, new Budget())
  expect(
    clues.filter((clue) => draft.constraints.some((own) => !clue.puzzle.constraints.includes(own))),
  ).toEqual([])
})

describe('an impossible sketch with an innocent kept shape', () => {
  const regions = [0, 1, ...Array(47).fill(null)].with(31, 2).with(32, 2).with(39, 2)
  const sketch = { kind: 'suguru', width: 7, height: 7, regions, kept: [2] }

  test('gets a fix of a stroke or two, and stays a sketch', async () => {
    const { suggestions } = mend(sketch, 1, new Budget())
    expect(suggestions.length).toBeGreaterThan(0)
    for (const { puzzle, cells, isDraft } of suggestions) {
      expect([isDraft, cells.length]).toEqual([true, 1])
      expect((await judged(puzzle, { engine: 'sat' })).verdict).not.toBe('none')
    }
  })

  test('is blamed for its real clash', () => {
    const { obstacle, compromise } = finished({
      ...sketch,
      kept: [0, 2],
      locked: [1],
      givens: Array(49).fill(0).with(1, 1),
    })
    expect(obstacle).toMatch(/cannot be finished as drawn/)
    expect(obstacle).not.toContain('kept')
    expect(compromise?.label ?? '').not.toMatch(/^Change/)
  })
})

test('a half-drawn Sudoku loses a clashing given, and keeps a cage that has no sum yet', () => {
  const draft = { ...blank('sudoku', 9), cages: [{ cells: [40, 41], target: null }] }
  const { suggestions } = mend(
    { ...draft, givens: draft.givens.with(0, 5).with(8, 5) },
    1,
    new Budget(),
  )
  expect(suggestions.map(({ puzzle }) => [puzzle.givens.filter(Boolean), puzzle.cages])).toEqual(
    range(2).map(() => [[5], draft.cages]),
  )
})

test('a small fix keeps the pin, whatever the symmetry', () => {
  const { givens } = made({ kind: 'sudoku', size: 9 })
  const pinned = solutionsOf(encodingOf({ ...blank('sudoku', 9), givens }), 1, new Budget())[0]
  const few = Array(81)
    .fill(0)
    .with(0, pinned[0])
    .with(80, pinned[80])
    .with(5, pinned[0])
    .with(75, pinned[75])
  const draft = { ...blank('sudoku', 9), givens: few, pinned, symmetry: 'rotational' }
  expect(mend(draft, 1, new Budget()).suggestions.map(({ cells }) => cells)).toEqual([[5]])
})

test('Harder offers only other levels when it has any, and the next one first', () => {
  for (const seed of range(3)) {
    const puzzle = made({ kind: 'queens', size: 9, difficulty: 'medium' }, seed)
    const { suggestions } = tune({ ...puzzle, kept: [0] }, { direction: 'harder' }, 1, new Budget())
    expect(suggestions[0].difficulty).toBe('hard')
    expect(suggestions.map(({ difficulty }) => difficulty)).not.toContain('medium')
  }
})

test.each(['rotational', 'quarter', 'mirror', 'diagonal'])(
  'generated lines and dots have %s symmetry',
  (symmetry) => {
    const { constraints } = made({
      kind: 'sudoku',
      size: 9,
      constraints: 'thermo,arrow,white-dot',
      symmetry,
    })
    const keyOf = (type, cells) => `${type} ${type === 'white-dot' ? cells.toSorted() : cells}`
    const keys = constraints.map(({ type, cells }) => keyOf(type, cells))
    expect(new Set(constraints.map(({ type }) => type)).size).toBe(3)
    for (const image of imagesOf({ width: 9, height: 9 }, symmetry))
      for (const { type, cells } of constraints)
        expect(keys).toContain(
          keyOf(
            type,
            cells.map((cell) => image[cell]),
          ),
        )
  },
)

test('the overlay is quiet on a barely started board, and exact once the solutions are few', () => {
  const overlayOf = (puzzle) => explain(puzzle, new Budget()).ambiguity
  const draft = blank('sudoku', 9)
  expect(isBarelyStarted(overlayOf({ ...draft, givens: draft.givens.with(0, 1) }))).toBe(true)
  const whole = made({ kind: 'sudoku', size: 9, constraints: 'arrow', difficulty: 'hard' })
  const near = whole.constraints
    .map((_, i) => overlayOf({ ...whole, constraints: whole.constraints.toSpliced(i, 1) }))
    .filter((overlay) => overlay?.isListed)
  expect(near.length).toBeGreaterThan(0)
  for (const overlay of near)
    expect([isBarelyStarted(overlay), overlay.undecided.some(Boolean)]).toEqual([false, false])
})
