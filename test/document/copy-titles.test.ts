import { expect, test } from 'vitest'
import { copiesOf } from '@renderer/app/copy-titles'
import { stripes } from '../kinds/queens/fixture'

test('each copy of a titled puzzle has a title that the pack does not', () => {
  const pack = ['Heart', 'Heart (copy)', 'Star', undefined].map((title) => stripes(4, { title }))
  expect(copiesOf(pack, pack).map(({ title }) => title)).toEqual([
    'Heart (copy 2)',
    'Heart (copy 3)',
    'Star (copy)',
    undefined,
  ])
})
