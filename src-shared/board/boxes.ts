import { memoize, range } from '@shared/base/lists'

/** Boxes `height` rows high, numbered in row order. */
export function boxesOf(size: number, height: number): number[] {
  return range(size * size).map((cell) => {
    const band = Math.floor(cell / size / height)
    return band * height + Math.floor(((cell % size) * height) / size)
  })
}

export const boxHeights = (size: number): number[] => range(size, 1).filter((h) => size % h === 0)

/** The squarest boxes that are no higher than they are wide. */
export const usualBoxes = memoize((size: number) =>
  boxesOf(size, boxHeights(size).findLast((height) => height * height <= size) ?? 1),
)
