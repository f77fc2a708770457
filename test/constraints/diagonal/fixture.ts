import { allDiffer, global, upTo } from '../places'

const diagonal = (type, columnIn) =>
  global(type, (digits, { size }) =>
    allDiffer(upTo(size).map((row) => digits[row * size + columnIn(row, size)])),
  )

export default {
  ...diagonal('diagonal-down', (row) => row),
  ...diagonal('diagonal-up', (row, size) => size - 1 - row),
}
