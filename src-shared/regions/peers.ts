import { distinct, memoize } from '@shared/base/lists'
import type { AllDifferent, Bars } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { perBoard } from './ruled-board'

/** For a cell and a digit, the other cells that cannot hold that digit if it does. */
export const peersOn = perBoard((board) => {
  const at = board.regionAt.map((): (AllDifferent | Bars)[] => [])
  for (const { conditions } of board.applied())
    for (const { primitive } of conditions)
      if (primitive.type === 'allDifferent' || primitive.type === 'bars')
        for (const cell of primitive.cells) at[cell].push(primitive)
  const known = memoize((key: number): Cells => {
    const [cell, digit] = [key >> 5, key & 31]
    const all = at[cell].map((each) => (each.type === 'bars' ? each.barred(digit) : each.cells))
    return distinct(([] as number[]).concat(...all)).filter((other) => other !== cell)
  })
  return (cell: number, digit: number) => known((cell << 5) | digit)
})
