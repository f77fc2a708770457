import fc from 'fast-check'
import { drawn, rowsAndColumns, total } from '../places'

export default drawn(
  'x-sum',
  rowsAndColumns,
  (held, { value }) => total(held.slice(0, held[0])) === value,
  (size) => ({ value: fc.integer({ min: 1, max: (size * (size + 1)) / 2 }) }),
)
