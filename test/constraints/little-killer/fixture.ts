import fc from 'fast-check'
import { diagonals, drawn, total } from '../places'

export default drawn(
  'little-killer',
  diagonals,
  (held, { value }) => total(held) === value,
  (size) => ({ value: fc.integer({ min: 3, max: 3 * size }) }),
)
