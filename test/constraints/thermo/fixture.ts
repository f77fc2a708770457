import { lines } from '../lines'

export default {
  thermo: {
    examples: lines.map((cells) => ({ type: 'thermo', cells })),
    holds: ({ cells }, digits) =>
      cells.every((cell, i) => i === 0 || digits[cells[i - 1]] < digits[cell]),
  },
}
