import { expect, test } from 'vitest'
import { paintingTools } from '@renderer/regions/painting-tools'
import { renumbered } from '@shared/board/regions'
import { painted } from '../regions/drafts'
import { stroke } from '../support/tools'

const board = (picture) => painted('suguru', picture)
const toolNamed = (id, largest = Infinity) =>
  paintingTools(largest).tools.find((tool) => tool.id === id)

test.each([
  [
    'a drag from a blank starts a region',
    'brush',
    '00../..../..../....',
    [2, 3],
    '0011/..../..../....',
  ],
  [
    'a drag from a region grows it',
    'brush',
    '0011/..../..../....',
    [1, 2, 6],
    '0001/..0./..../....',
  ],
  [
    'a new region may lie over another',
    'new-region',
    '0000/..../..../....',
    [2, 3],
    '0011/..../..../....',
  ],
  [
    'a wall splits a region straight across',
    'wall',
    '000./000./0.../0...',
    [0, 1],
    '011./011./0.../0...',
  ],
  ['a wall that is there is removed', 'wall', '0011/0011/..../....', [1, 2], '0000/0000/..../....'],
  [
    'a wall on a blank board starts the smaller side',
    'wall',
    '..../..../..../....',
    [0, 4],
    '0000/..../..../....',
  ],
  [
    'a wall with a way round it changes nothing',
    'wall',
    '000./0.0./000./....',
    [0, 1],
    '000./0.0./000./....',
  ],
])('%s', (_, id, before, cells, after) =>
  expect(renumbered(stroke(toolNamed(id), board(before), cells).regions)).toEqual(
    board(after).regions,
  ),
)

test('a region that is full takes no more', () => {
  const start = board('0011/0011/..../....')
  expect(stroke(toolNamed('brush', 5), start, [4, 8, 12]).regions).toEqual(
    board('0011/0011/0.../....').regions,
  )
  expect(stroke(toolNamed('wall', 5), start, [1, 2])).toEqual(start)
})
