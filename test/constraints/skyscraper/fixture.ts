import fc from 'fast-check'
import { drawn, rowsAndColumns } from '../places'

export default drawn(
  'skyscraper',
  rowsAndColumns,
  (held, { value }) =>
    held.filter((digit, i) => digit > Math.max(...held.slice(0, i))).length === value,
  (size) => ({ value: fc.integer({ min: 1, max: size }) }),
)
