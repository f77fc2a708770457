import { expect, test } from 'vitest'
import { listFillings } from '@main/families/digits/search/cage-fillings'
import { meetsTarget, OPERATORS } from '@shared/constraints/cage/cage'
import { range } from '@shared/base/lists'

const SIZE = 6

const tuples = (length) =>
  length === 0
    ? [[]]
    : tuples(length - 1).flatMap((start) => range(SIZE, 1).map((last) => [...start, last]))

test.each(OPERATORS)('the fillings of a %s cage are those that the rules accept', (op) => {
  for (const length of range(4, 1)) {
    // The first two cells see each other, and the rest may repeat digits.
    const rivals = range(length).map((position) => Number(position === 1))
    const allowed = tuples(length).filter(([first, second]) => first !== second)
    for (const target of range(73)) {
      const expected = allowed.filter((digits) => meetsTarget(op, target, digits))
      expect([...listFillings({ op, target }, SIZE, rivals)], `${length} cells, ${target}`).toEqual(
        expected.flat().map((digit) => 1 << digit),
      )
    }
  }
})
