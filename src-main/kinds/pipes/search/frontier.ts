import type { Pipes } from '@shared/kinds/pipes/schema'

const NONE = -1

/** Nodes that wait to be explored, eight to a cell. Those nearest the drain come out first. */
export class Frontier {
  private readonly distanceOf: Uint16Array
  /** A stack for each distance, linked through `below`. */
  private readonly tops: Int32Array
  private readonly below: Int32Array
  private nearest = 0
  size = 0

  constructor({ width, height, drain }: Pipes) {
    const [drainRow, drainColumn] = [Math.floor(drain.cell / width), drain.cell % width]
    this.distanceOf = new Uint16Array(width * height)
    for (let row = 0, cell = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        this.distanceOf[cell++] = Math.abs(row - drainRow) + Math.abs(column - drainColumn)
      }
    }
    this.tops = new Int32Array(width + height).fill(NONE)
    this.below = new Int32Array(8 * width * height)
  }

  clear(): void {
    if (this.size > 0) this.tops.fill(NONE)
    this.size = 0
  }

  push(node: number): void {
    const distance = this.distanceOf[node >> 3]
    this.below[node] = this.tops[distance]
    this.tops[distance] = node
    if (this.size++ === 0 || distance < this.nearest) this.nearest = distance
  }

  pop(): number {
    const { tops } = this
    while (tops[this.nearest] === NONE) this.nearest++
    const node = tops[this.nearest]
    tops[this.nearest] = this.below[node]
    this.size--
    return node
  }
}
