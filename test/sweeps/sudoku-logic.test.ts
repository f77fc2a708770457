import { difficultyOf } from '../support/solving'
import { encodingOf } from '@main/kinds'
import { describe, expect, test } from 'vitest'
import { SYMMETRIES } from '@shared/base/cell-map'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { transformed } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import { dug, isSoonProvedUnique } from '@main/kinds/sudoku/generate/dig'
import { imagesOf, orbitsOf } from '@shared/board/symmetry'
import { classicGrid, jigsawGrid } from '@main/kinds/sudoku/generate/grids'
import { sudokuReasoner } from '@main/kinds/sudoku/logic/reasoner'
import { Budget } from '@main/solving/budget'
import { nextMove } from '@main/solving/reasoning'
import { examplesOf } from '@main/storage/examples'
import { grade } from '@main/workshop/grade/grade'
import { corpusCases, hasCorpus, rankCorrelation, ratedSudokus } from '../support/corpus'
import { sudoku } from '../kinds/sudoku/fixture'

const LEVELS = ['extreme', 'insane', 'hard']

/** Puzzles dug from a grid, so that the answer is known without solving. */
function samples(count) {
  return range(count).flatMap((seed) => {
    const random = new Random('logic', seed)
    const grid = (seed % 2 ? jigsawGrid : classicGrid)(9, random, new Budget())
    const puzzle =
      grid &&
      dug(grid, orbitsOf(imagesOf({ width: 9, height: 9 })), LEVELS[seed % 3], random, new Budget())
    return puzzle ? { puzzle, answer: grid.givens } : []
  })
}

test('every technique applies somewhere, and none contradicts the answer', async () => {
  const [named, used] = [new Set(), new Set()]
  const rare = (await examplesOf('sudoku')).find(({ title }) => title === 'Avoidable rectangle')
  const [answer] = solutionsOf(encodingOf(rare), 1, new Budget())
  const cases = [...samples(300), { puzzle: rare, answer }]
  for (const { puzzle, answer } of cases) {
    const reasoner = sudokuReasoner(puzzle, { isUnique: true })
    for (let move; (move = nextMove(reasoner, new Budget())); reasoner.apply(move.deduction)) {
      // The rarer techniques would seldom get a turn, so each is asked wherever singles stall.
      const asked = move.technique.difficulty === 'easy' ? [move.technique] : reasoner.ladder
      for (const { name, find } of asked) {
        named.add(name)
        const found = find(new Budget())
        if (!found) continue
        used.add(name)
        const { placed = [], removed = [] } = found
        expect(placed.filter(([cell, digit]) => answer[cell] !== digit)).toEqual([])
        expect(removed.filter(([cell, lost]) => lost & (1 << answer[cell]))).toEqual([])
        for (const line of [found.text()].flat()) expect(line).toMatch(/^[A-Za-z].*\.$/)
      }
    }
  }
  expect(used).toEqual(named)
  expect(used).toContain('Leftovers')
})

test('turning, mirroring and relabelling keep the difficulty', () => {
  const random = new Random('relabel')
  for (const { puzzle } of samples(150)) {
    const labels = [0, ...random.shuffled(range(9, 1))]
    const relabelled = { ...puzzle, givens: puzzle.givens.map((digit) => labels[digit]) }
    const difficulties = SYMMETRIES.map((symmetry) =>
      difficultyOf(transformed(relabelled, symmetry), new Budget()),
    )
    expect(new Set(difficulties)).toEqual(new Set([difficultyOf(puzzle, new Budget())]))
  }
})

test('no step assumes one solution on a board that has two', async () => {
  const assuming = ['Unique rectangle', 'Avoidable rectangle', 'BUG+1']
  const examples = (await examplesOf('sudoku')).filter(({ title }) => assuming.includes(title))
  const grades = examples.flatMap(({ givens, ...puzzle }) =>
    givens.flatMap((digit, cell) =>
      digit ? grade({ ...puzzle, givens: givens.with(cell, 0) }, new Budget()) : [],
    ),
  )
  const loose = grades.filter(({ verdict }) => verdict === 'multiple')
  expect(loose.length).toBeGreaterThan(20)
  expect(
    loose.flatMap(({ steps }) => steps).filter(({ technique }) => assuming.includes(technique)),
  ).toEqual([])
})

test('a region that is not full need not hold every digit', () => {
  const regions = [0, 0, 0, ...Array(13).fill(null)]
  const draft = sudoku('..../1.../.1../....', { regions })
  expect(solutionsOf(encodingOf(draft), 1000, new Budget()).some((digits) => digits[3] === 1)).toBe(
    true,
  )
  expect(grade(draft, new Budget()).steps).toEqual([])
})

test('a step says what it rests on', () => {
  const [first] = grade(sudoku('12../..1./.1.3/4..1'), new Budget()).steps
  expect(first).toMatchObject({
    technique: 'Hidden single',
    text: 'The only place for 4 in box 1 is r2c2.',
    cells: [0, 1, 4, 5],
    placed: [[5, 4]],
  })
})

test('singles solve every unique 4×4, as the generator says when it refuses', () => {
  // Every 4×4 grid is one of these two, shuffled.
  for (const grid of [sudoku('1234/3412/2143/4321'), sudoku('1234/3412/2341/4123')]) {
    const isUnique = []
    for (let kept = 0; kept < 2 ** 16; kept++) {
      // More givens cannot make a puzzle harder, so only the minimal ones need grading.
      isUnique[kept] = range(16).some((cell) => (kept >> cell) & 1 && isUnique[kept ^ (1 << cell)])
      if (isUnique[kept]) continue
      const puzzle = { ...grid, givens: grid.givens.map((digit, i) => digit * ((kept >> i) & 1)) }
      isUnique[kept] = isSoonProvedUnique(puzzle, new Budget())
      if (isUnique[kept]) expect(difficultyOf(puzzle, new Budget())).toBe('easy')
    }
  }
})

describe.skipIf(!hasCorpus)('the graded corpus', () => {
  test('is ranked as its own generator ranks it', () => {
    const order = ['trivial', 'basic', 'intermediate', 'advanced', 'extreme']
    const cases = corpusCases('sudoku-graded')
    const theirs = cases.map(({ detail }) => order.indexOf(detail))
    const ours = cases.map(({ puzzle }) => grade(puzzle, new Budget()).score)
    expect(theirs).not.toContain(-1)
    expect(rankCorrelation(ours, theirs)).toBeGreaterThan(0.85)
  })

  test('and the diabolical one as Sudoku Explainer ranks it', () => {
    const rated = ratedSudokus().slice(0, 600)
    const ours = rated.map(({ puzzle }) => grade(puzzle, new Budget()).score)
    expect(
      rankCorrelation(
        ours,
        rated.map(({ rating }) => rating),
      ),
    ).toBeGreaterThan(0.85)
  })
})
