import fc from 'fast-check'
import { drawn } from '../places'

const blocks = (size) =>
  fc
    .tuple(fc.nat(size - 2), fc.nat(size - 2))
    .map(([row, column]) => [0, 1, size, size + 1].map((step) => row * size + column + step))
const times = (digit, digits) => digits.filter((each) => each === digit).length

export default drawn(
  'quad',
  blocks,
  (held, { digits }) => digits.every((digit) => times(digit, held) >= times(digit, digits)),
  (size) => ({
    digits: fc.array(fc.integer({ min: 1, max: size }), { minLength: 1, maxLength: 4 }),
  }),
)
