import fc from 'fast-check'
import { drawn, rowsAndColumns, total } from '../places'

export default drawn(
  'sandwich',
  rowsAndColumns,
  (held, { value }) => {
    const ends = [held.indexOf(1), held.indexOf(held.length)]
    return total(held.slice(Math.min(...ends) + 1, Math.max(...ends))) === value
  },
  (size) => ({ value: fc.nat((size * (size - 1)) / 2 - 1) }),
)
