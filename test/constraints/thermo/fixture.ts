import { drawn, lines } from '../places'

export default drawn('thermo', lines, (held) =>
  held.every((digit, i) => i === 0 || held[i - 1] < digit),
)
