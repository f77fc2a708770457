import { expect, test } from 'vitest'
import { FIXTURES } from '../contract/fixtures'
import { openStudio } from './session'

test('the window keeps a title’s direction, and warns before a sheet draws boxes', async () => {
  const puzzles = [
    { ...FIXTURES.queens.unique, title: 'שלום!' },
    { ...FIXTURES.kenken.unique, title: 'ไทย' },
  ]
  const { page, menu, choose } = await openStudio({ puzzles })
  const [first, last] = await page.getByText('שלום!').evaluate(({ firstChild }) =>
    [0, 4].map((at) => {
      const range = new Range()
      range.setStart(firstChild, at)
      range.setEnd(firstChild, at + 1)
      return range.getBoundingClientRect().left
    }),
  )
  expect(last).toBeLessThan(first)
  await menu('export')
  await choose('Images')
  await choose('One image')
  await page.getByText('The font lacks ไ ท ย in its title').waitFor()
})
