import { global, pairsApart } from '../places'

const apart = (type, ...ways) =>
  global(type, (digits, { size }) =>
    pairsApart(size, ...ways).every(([a, b]) => digits[a] !== digits[b]),
  )

export default { ...apart('anti-knight', [1, 2], [2, 1]), ...apart('anti-king', [1, 1]) }
