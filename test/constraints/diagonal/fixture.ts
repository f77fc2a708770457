import fc from 'fast-check'

const diagonal = (type, isOn) => ({
  examples: fc.constant({ type }),
  holds: (_, digits, size) =>
    new Set(digits.filter((_, cell) => isOn(Math.floor(cell / size), cell % size, size))).size ===
    size,
})

export default {
  'diagonal-down': diagonal('diagonal-down', (row, column) => row === column),
  'diagonal-up': diagonal('diagonal-up', (row, column, size) => row + column === size - 1),
}
