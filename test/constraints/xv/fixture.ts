import { drawn, edges, negative } from '../places'

export default {
  ...drawn('x', edges, ([a, b]) => a + b === 10),
  ...drawn('v', edges, ([a, b]) => a + b === 5),
  ...negative('all-xv', ['x', 'v'], (a, b) => a + b === 5 || a + b === 10),
}
