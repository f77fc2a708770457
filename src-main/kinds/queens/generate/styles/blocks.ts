import { clamp, filled, range } from '@shared/base/lists'
import { step, type Figure, type Style } from './figure'

interface Block {
  top: number
  left: number
  height: number
  width: number
}

/** Rectangles at least two cells each way, laid one over another on a ground. */
export const blocks: Style = (size, random) => {
  const longest = Math.max(3, Math.ceil(size / 2))
  const fitted = (block: Block): Block => {
    const [height, width] = [block.height, block.width].map((side) => clamp(side, 2, longest))
    const [top, left] = [clamp(block.top, 0, size - height), clamp(block.left, 0, size - width)]
    return { top, left, height, width }
  }
  const anywhere = () => {
    const [height, width] = [2 + random.below(2), 2 + random.below(2)]
    return fitted({ top: random.below(size), left: random.below(size), height, width })
  }
  const changed = (block: Block) => {
    const by = step(random)
    const { top, left, height, width } = block
    const change = random.pick([
      { top: top + by },
      { left: left + by },
      { height: height + by },
      { width: width + by },
      { top: top + by, height: height - by },
      { left: left + by, width: width - by },
    ])
    return random.chance(0.15) ? anywhere() : fitted({ ...block, ...change })
  }
  const figure = (laid: Block[]): Figure => {
    const regions = filled(size * size, laid.length)
    laid.forEach(({ top, left, height, width }, region) => {
      for (let row = top; row < top + height; row++)
        regions.fill(region, row * size + left, row * size + left + width)
    })
    return {
      regions,
      changed() {
        const i = random.below(laid.length)
        return figure(laid.with(i, changed(laid[i])))
      },
    }
  }
  return figure(range(size - 1).map(anywhere))
}
