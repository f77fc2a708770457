import { expect, test } from 'vitest'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { board, stripes } from '../kinds/queens/fixture'
import { cellsIn } from '../support/design'
import { openStudio } from './session'

const cards = (studio, name) => studio.page.getByRole('list', { name }).getByRole('listitem')

test('a kept shape is finished twice, and either result can be applied or added', async () => {
  const plus = board('......./......./...A.../..AAA../...A.../......./.......')
  const studio = await openStudio({ puzzles: [plus] })
  await studio.choose('Keep this shape')
  await studio.drag(7, [24])
  await studio.page.getByText('Nearly all is still open').waitFor()
  await studio.button('Finish').click()
  await studio.expectVerdict('unique')
  const [first] = await studio.puzzlesInPack()
  await studio.button('Another').click()
  await expect.poll(() => cards(studio, 'Finished boards').count()).toBe(2)
  await cards(studio, 'Finished boards')
    .first()
    .getByRole('button', { name: 'Add to the pack' })
    .click()
  await cards(studio, 'Finished boards').last().getByRole('button').first().click()
  const puzzles = await studio.puzzlesInPack()
  expect(puzzles[0]).toEqual(first)
  expect(puzzles[1].regions).not.toEqual(first.regions)
  for (const puzzle of puzzles)
    expect([puzzle.kept, cellsIn(puzzle, 0)]).toEqual([[0], cellsIn(plus, 0)])
})

test('kept shapes that cannot work say why, and the least change is a labelled choice', async () => {
  const column = board('..A..../..A..../......./......./..B..../..B..../.......', { kept: [0, 1] })
  const studio = await openStudio({ puzzles: [column] })
  await studio.page.getByText(/kept shapes are impossible as drawn/).waitFor()
  await cards(studio, /Change the \w+ region by 1 cell/)
    .getByRole('button')
    .first()
    .click()
  await studio.expectVerdict('unique')
})

test('only some of many solutions are numbered, with no total', async () => {
  const studio = await openStudio({ puzzles: [stripes(8)] })
  await studio.page.getByText('100 or more solutions').waitFor()
  await studio.page.getByText('No. 1', { exact: true }).waitFor()
})

test('a half-drawn killer is finished', async () => {
  const cages = [{ cells: [0, 1], target: 3 }]
  const studio = await openStudio({
    puzzles: [{ ...blankPuzzle('sudoku', { width: 6, height: 6 }), cages }],
  })
  await studio.button('Finish').click()
  await studio.expectVerdict('unique')
  const [puzzle] = await studio.puzzlesInPack()
  expect([puzzle.cages[0], puzzle.cages.flatMap(({ cells }) => cells).length]).toEqual([
    cages[0],
    36,
  ])
})

test('givens go where the pattern is marked', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('sudoku', { width: 4, height: 4 })] })
  await studio.choose('Pattern of givens')
  for (const cell of [0, 6, 9, 15, 2]) await studio.drag(4, [cell])
  await studio.button('Finish').click()
  await studio.expectVerdict('unique')
  const [{ givens }] = await studio.puzzlesInPack()
  expect(givens.flatMap((digit, cell) => (digit ? [cell] : []))).toEqual([0, 2, 6, 9, 15])
})

test('a new pack’s untouched blank gives way to generated puzzles', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens')] })
  await studio.menu('generate')
  await studio.page.getByLabel('How many').fill('2')
  await studio.button('Generate').click()
  await studio.page.getByText('2 puzzles, 2 unique').waitFor()
})

test('KenKen is finished with the operators in use, until any is allowed', async () => {
  const studio = await openStudio({
    puzzles: [{ kind: 'kenken', size: 6, cages: [{ cells: [0, 1], op: '+', target: 5 }] }],
  })
  async function operatorsAfterFinish() {
    await studio.button('Finish').click()
    await studio.expectVerdict('unique')
    const [{ cages }] = await studio.puzzlesInPack()
    return new Set(cages.map(({ op }) => op).filter((op) => op !== '='))
  }
  expect([...(await operatorsAfterFinish())]).toEqual(['+'])
  await studio.menu('undo')
  await studio.page.getByLabel('Use any operator').check()
  expect((await operatorsAfterFinish()).size).toBeGreaterThan(1)
})
