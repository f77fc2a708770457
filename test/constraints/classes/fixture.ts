import { allDiffer, drawn, lines } from '../places'

const inTurns =
  (count, classOf) =>
  (held, _, { size }) =>
    held.every((_, i) => allDiffer(held.slice(i, i + count).map((digit) => classOf(digit, size))))

const { entropic } = drawn(
  'entropic',
  lines,
  inTurns(3, (digit, size) => Math.ceil(digit / (size / 3))),
)

export default {
  entropic: { ...entropic, suits: (size) => size % 3 === 0 },
  ...drawn(
    'modular',
    lines,
    inTurns(3, (digit) => digit % 3),
  ),
  ...drawn(
    'parity-line',
    lines,
    inTurns(2, (digit) => digit % 2),
  ),
}
