import { drawn, edges, negative, sometimes } from '../places'

const DOTS = ['white-dot', 'black-dot']
const areApart = (a, b, gap = 1) => a - b === gap || b - a === gap
const areInRatio = (a, b, times = 2) => a / b === times || b / a === times

export default {
  ...drawn(
    'white-dot',
    edges,
    ([a, b], { value }) => areApart(a, b, value),
    () => ({ value: sometimes(2, 3) }),
  ),
  ...drawn(
    'black-dot',
    edges,
    ([a, b], { value }) => areInRatio(a, b, value),
    () => ({ value: sometimes(3) }),
  ),
  ...negative('non-consecutive', DOTS, areApart),
  ...negative('all-black-dots', DOTS, areInRatio),
  ...negative('all-dots', DOTS, (a, b) => areApart(a, b) || areInRatio(a, b)),
}
