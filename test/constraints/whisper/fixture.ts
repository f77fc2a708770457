import { drawn, lines, sometimes } from '../places'

export default drawn(
  'whisper',
  lines,
  (held, { value }, { size }) =>
    held.every(
      (digit, i) => i === 0 || Math.abs(digit - held[i - 1]) >= (value ?? Math.ceil(size / 2)),
    ),
  () => ({ value: sometimes(1, 3) }),
)
