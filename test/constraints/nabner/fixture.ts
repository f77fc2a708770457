import { drawn, lines } from '../places'

export default drawn('nabner', lines, (held) =>
  held.toSorted((a, b) => a - b).every((digit, i, all) => i === 0 || digit > all[i - 1] + 1),
)
