import { clamp, filled, range } from '@shared/base/lists'
import { randomTurn, step, type Figure, type Style } from './figure'

type Bar = [first: number, last: number]

/** Parallel bars, one to a line, on a ground that is joined through the one line that has none. */
export const bars: Style = (size, random) => {
  const placed = randomTurn(size, random)
  const bare = random.below(size)
  const figure = (bars: Bar[]): Figure => {
    const regions = filled(size * size, bare)
    bars.forEach(([first, last], line) => {
      for (let at = first; at <= last; at++) regions[placed(line * size + at)] = line
    })
    return {
      regions,
      changed() {
        const line = random.below(size)
        const [first, last] = bars[line]
        const by = step(random)
        const moved = random.pick([
          [first + by, last],
          [first, last + by],
          [first + by, last + by],
        ])
        const [from, to] = moved.map((at) => clamp(at, 0, size - 1))
        return figure(bars.with(line, [from, to]))
      },
    }
  }
  const inset = () => 1 + random.below(size / 3)
  return figure(range(size).map(() => [inset(), size - 1 - inset()]))
}
