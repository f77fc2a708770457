import { expect, test } from 'vitest'
import { piecesOf, square } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import { LETTER_HEIGHTS } from '@shared/stamps/letters'
import { SHAPE_NAMES, stampOf } from '@shared/stamps/shapes'
import { cellsStamped, stamped } from '@renderer/features/stamps/stamping'
import { regionLayer } from '@renderer/kinds/queens/tools'

test.each(LETTER_HEIGHTS)('every shape of size %i is one piece, and spans that size', (size) => {
  for (const name of SHAPE_NAMES) {
    const stamp = stampOf(name, size)
    const found = [Math.max(stamp.width, stamp.height), piecesOf(stamp, stamp.cells).length]
    expect(found, name).toEqual([size, 1])
  }
})

test('a stamp pressed in a corner stays whole', () => {
  const cross = stampOf('cross', 5)
  expect(cellsStamped(square(6), cross, 0)).toEqual([2, 8, 12, 13, 14, 15, 16, 20, 26])
  expect(cellsStamped(square(6), cross, 35)).toEqual([9, 15, 19, 20, 21, 22, 23, 27, 33])
})

test('a stamp never joins a region that is on the board', () => {
  const blank = { kind: 'queens' as const, size: 3, regions: filled(9, null) }
  const first = stamped(blank, regionLayer, [0, 1], 2, true)
  expect(stamped(first, regionLayer, [7, 8], 2, false)).toEqual({
    ...blank,
    regions: [2, 2, null, null, null, null, null, 0, 0],
    kept: [2],
  })
  expect(stamped(first, regionLayer, [0, 1, 2], 1, true).kept).toEqual([1])
})
