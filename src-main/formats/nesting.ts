/** Electron hands the window nothing deeper than 1,000 levels, and a few of those wrap the puzzle. */
export const MAX_NESTING = 990

export const TOO_DEEP = `the data is nested more deeply than the limit of ${MAX_NESTING} levels`

/** `JSON.parse` takes any depth, but copying or writing the value would overflow the stack. */
export function isTooDeep(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false
  const items = Array.isArray(value) ? value : Object.values(value)
  return levels === 0 || items.some((item) => isTooDeep(item, levels - 1))
}
