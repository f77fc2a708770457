import { drawn, edges } from '../places'

export default drawn('greater', edges, ([a, b]) => a > b)
