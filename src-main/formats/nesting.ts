/**
 * Electron hands the window nothing deeper than 1,000 levels, of which an object takes two. A few
 * wrap the puzzle.
 */
export const MAX_NESTING = 990

export const TOO_DEEP = `the data is nested more deeply than the limit of ${MAX_NESTING} levels, or half as many of objects`

/** `JSON.parse` takes any depth, but copying or writing the value would overflow the stack. */
export function isTooDeep(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false
  const [items, left] = Array.isArray(value)
    ? [value, levels - 1]
    : [Object.values(value), levels - 2]
  return left < 0 || items.some((item) => isTooDeep(item, left))
}
