import { drawn, lines } from '../places'

export default drawn('renban', lines, (held) =>
  held.toSorted((a, b) => a - b).every((digit, i) => digit === Math.min(...held) + i),
)
