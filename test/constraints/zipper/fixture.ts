import { drawn, lines } from '../places'

export default drawn('zipper', lines, (held) => {
  const sums = held.map((digit, i) => (i === held.length - 1 - i ? digit : digit + held.at(-1 - i)))
  return new Set(sums).size === 1
})
