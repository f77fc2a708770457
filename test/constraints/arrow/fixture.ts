import { drawn, lines, sometimes, total } from '../places'

export default drawn(
  'arrow',
  (size) => lines(size, 3),
  (held, { pill = 1 }) => Number(held.slice(0, pill).join('')) === total(held.slice(pill)),
  () => ({ pill: sometimes(undefined, 2) }),
)
