import { expect, test } from 'vitest'
import { resizedEntry } from '@renderer/features/edit/resizing'
import { square } from '@shared/base/grid'
import { stripes } from '../kinds/queens/fixture'

const resize = (id, puzzle, size) => resizedEntry({ id, puzzle }, square(size))

test('cells come back after a retitling, and after a visit to another puzzle', () => {
  const small = resize(1, stripes(8), 5)
  resize(2, stripes(6), 5)
  expect(resize(1, { ...small, title: 'New' }, 8)).toEqual(stripes(8, { title: 'New' }))
})

test('a stroke made on the smaller board is kept', () => {
  const small = resize(3, stripes(8), 5)
  expect(resize(3, { ...small, regions: small.regions.with(0, 4) }, 8).regions[0]).toBe(4)
})
