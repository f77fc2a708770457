import { countBits } from '@shared/base/bits'

/** Offers each choice of `count` non-empty masks that have just `width` bits between them. */
export function findTightSet<T>(
  masks: readonly number[],
  count: number,
  use: (chosen: number, union: number) => T | null,
  width = count,
): T | null {
  const extend = (from: number, left: number, chosen: number, union: number): T | null => {
    if (left === 0) return countBits(union) === width ? use(chosen, union) : null
    for (let i = from; i <= masks.length - left; i++) {
      if (masks[i] === 0 || countBits(union | masks[i]) > width) continue
      const found = extend(i + 1, left - 1, chosen | (1 << i), union | masks[i])
      if (found) return found
    }
    return null
  }
  return extend(0, count, 0, 0)
}
