import { filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'

/** Row by row, as a random matching of columns to digits. Such a matching always exists. */
export function randomLatinSquare(size: number, random: Random): number[] {
  const unused = range(size).map(() => range(size, 1))
  return range(size).flatMap(() => {
    const row = filled(size, 0)
    const choices = unused.map((digits) => random.shuffled(digits))
    const assign = (column: number, tried: boolean[]): boolean =>
      choices[column].some((digit) => {
        if (tried[digit]) return false
        tried[digit] = true
        const holder = row.indexOf(digit)
        if (holder >= 0 && !assign(holder, tried)) return false
        row[column] = digit
        return true
      })
    for (const column of random.shuffled(range(size))) assign(column, [])
    row.forEach((digit, column) => unused[column].splice(unused[column].indexOf(digit), 1))
    return row
  })
}

/** Puts a digit in a cell and stays a Latin square, by swapping two digits round the cycle they form. */
export function withDigitSwappedIn(
  square: readonly number[],
  cell: number,
  digit: number,
): number[] {
  const size = Math.sqrt(square.length)
  const both = square[cell] + digit
  const partners = range(square.length).filter((other) =>
    [digit, square[cell]].includes(square[other]),
  )
  const inLine = (a: number, b: number) =>
    a % size === b % size || Math.floor(a / size) === Math.floor(b / size)
  const cycle = new Set([cell])
  for (const member of cycle)
    for (const other of partners) if (inLine(member, other)) cycle.add(other)
  return square.map((old, at) => (cycle.has(at) ? both - old : old))
}
