import { filled, range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'

/** For each cell, the indexes of the groups that hold it. */
export function indexesAt(area: number, groups: readonly Cells[]): number[][] {
  const lists = range(area).map((): number[] => [])
  groups.forEach((cells, index) => {
    for (let i = 0; i < cells.length; i++) lists[cells[i]].push(index)
  })
  return lists
}

interface Packed {
  cells: Uint8Array
  starts: Int32Array
  bits: Int32Array
}

function packed(lists: readonly Cells[]): Packed {
  const words = (lists.length + 31) >> 5
  const starts = new Int32Array(lists.length + 1)
  lists.forEach(({ length }, cell) => (starts[cell + 1] = starts[cell] + length))
  const cells = new Uint8Array(starts[lists.length])
  const bits = new Int32Array(words * lists.length)
  lists.forEach((list, cell) => {
    for (let i = 0; i < list.length; i++) {
      cells[starts[cell] + i] = list[i]
      bits[words * cell + (list[i] >> 5)] |= 1 << list[i]
    }
  })
  return { cells, starts, bits }
}

/** Which cells cannot hold the same digit. */
export class Peers {
  private known?: Packed

  private constructor(
    /** For each cell, its peers, in the order of the groups that they came from. */
    readonly lists: readonly Cells[],
    private readonly sight: Uint8Array,
  ) {}

  static of(area: number, groups: readonly { cells: Cells }[]): Peers {
    return new Peers(filled(area, []), new Uint8Array(area * area)).with(groups)
  }

  with(groups: readonly { cells: Cells }[]): Peers {
    if (groups.length === 0) return this
    const [lists, sight] = [[...this.lists], this.sight.slice()]
    for (const { cells } of groups) {
      for (const cell of cells) {
        const unseen = cells.filter(
          (other) => other !== cell && !sight[cell * lists.length + other],
        )
        for (const other of unseen) sight[cell * lists.length + other] = 1
        if (unseen.length > 0) lists[cell] = lists[cell].concat(unseen)
      }
    }
    return new Peers(lists, sight)
  }

  /** For a search: all the lists in one, with where each starts, and each again as words of bits. */
  get packed(): Packed {
    return (this.known ??= packed(this.lists))
  }

  sees(a: number, b: number): boolean {
    return this.sight[a * this.lists.length + b] === 1
  }

  /** Whether each of `some` sees all of `others`. */
  allSee(some: Cells, others: Cells): boolean {
    for (const a of some) for (const b of others) if (!this.sees(a, b)) return false
    return true
  }

  allDiffer(cells: Cells): boolean {
    return cells.every((a) => cells.every((b) => a === b || this.sees(a, b)))
  }
}
