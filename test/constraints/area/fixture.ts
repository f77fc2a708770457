import { allDiffer, areas, drawn } from '../places'

export default {
  ...drawn('extra-region', areas, allDiffer),
  ...drawn('plain-cage', areas, allDiffer),
}
