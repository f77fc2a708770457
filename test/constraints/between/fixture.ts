import { drawn, lines } from '../places'

export default drawn('between', lines, (held) =>
  held.slice(1, -1).every((digit) => (digit - held[0]) * (digit - held.at(-1)) < 0),
)
