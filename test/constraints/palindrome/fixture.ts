import { drawn, lines } from '../places'

export default drawn('palindrome', lines, (held) => String(held) === String(held.toReversed()))
