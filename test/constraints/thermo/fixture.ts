import { drawn, lines } from '../places'

const rising = (rise) => (held) => held.every((digit, i) => i === 0 || digit >= held[i - 1] + rise)

export default { ...drawn('thermo', lines, rising(1)), ...drawn('slow-thermo', lines, rising(0)) }
