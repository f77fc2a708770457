export function range(length: number, first = 0): number[] {
  const numbers: number[] = []
  for (let i = 0; i < length; i++) numbers.push(first + i)
  return numbers
}

export const filled = <T>(length: number, value: T): T[] => new Array<T>(length).fill(value)

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)]

export const ascending = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b)

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value))

export const sameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i])

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** The first item with the lowest cost. */
export function cheapest<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: T | undefined
  let bestCost = Infinity
  for (const item of items) {
    const cost = costOf(item)
    if (best === undefined || cost < bestCost) [best, bestCost] = [item, cost]
  }
  return best
}

export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as V
  }
}

/** For results that are many, and dear to make. All are forgotten whenever there are `most`. */
export function recentResults<V>(most: number): (key: string, compute: () => V) => V {
  const known = new Map<string, V>()
  return (key, compute) => {
    if (!known.has(key)) {
      if (known.size >= most) known.clear()
      known.set(key, compute())
    }
    return known.get(key) as V
  }
}

/** For immutable values: the result lives as long as its key does. */
export function memoizeWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as V
  }
}
