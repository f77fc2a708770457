import fc from 'fast-check'
import { drawn, edges, lines, upTo } from '../places'

const isMet = (held, { pairs }) =>
  held
    .slice(1)
    .every((digit, i) =>
      pairs.some((pair) => `${pair.toSorted()}` === `${[digit, held[i]].sort()}`),
    )

/** A few tables, each under a name of its own. */
const TABLES = {
  Parity: (a, b) => (a + b) % 2 === 1,
  Low: (a, b) => a + b < 7,
  Twin: (a, b) => a === b || b - a > 1,
}

function own(type, places) {
  const { examples, holds } = drawn(type, places, isMet)[type]
  const withTable =
    (size) =>
    ([place, name]) => ({
      ...place,
      name,
      pairs: upTo(size).flatMap((a) =>
        upTo(size).flatMap((b) => (a <= b && TABLES[name](a + 1, b + 1) ? [[b + 1, a + 1]] : [])),
      ),
    })
  return {
    [type]: {
      holds,
      examples: (size) =>
        fc.tuple(examples(size), fc.constantFrom(...Object.keys(TABLES))).map(withTable(size)),
    },
  }
}

export default { ...own('own-line', lines), ...own('own-dot', edges) }
