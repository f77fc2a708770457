import type { Grid } from '@shared/base/grid'
import { groupBy, range, recentResults } from '@shared/base/lists'
import type { Piece, Share, Unlike } from '@shared/board/primitives'
import { placementsIn } from '@shared/board/shapes'
import { exactly, negated, type Literal, type Model } from './model'

/** What an encoder lends to this one. */
interface Host {
  model: Model
  fresh(): Literal
  holds(cell: number, values: number): Literal
  checkRoom(): void
}

/** For results that each set of cells needs only once. */
function once<T>(compute: (share: Share, values: number) => T) {
  const known = recentResults<T>(Infinity)
  return (share: Share, values: number) =>
    known(`${values} ${share.cells}`, () => compute(share, values))
}

/** Encodes the primitives about pieces. Every variable that it adds is decided by the cells. */
export class ShapeEncoder {
  constructor(
    private readonly host: Host,
    private readonly grid: Grid,
  ) {}

  addPiece(piece: Piece): void {
    this.placed(piece, piece.values)
  }

  addUnlike({ sides, values, by, where }: Unlike): void {
    const [ours, theirs] = sides.map((side) =>
      by === 'shape' ? this.shapes(side, values) : this.counts(side, values, sides),
    )
    const meetings = where?.map((pair) => pair.map((cell) => this.host.holds(cell, values))) ?? [[]]
    for (const [key, own] of ours) {
      const other = theirs.get(key)
      if (other) for (const meeting of meetings) this.forbid([...own, ...other, ...meeting])
    }
  }

  private forbid(literals: Literal[]): void {
    const { counts, implications } = this.host.model
    if (literals.length === 0) counts.push(exactly(1, []))
    else implications.push({ premise: literals[0], anyOf: negated(literals.slice(1)) })
  }

  /** A literal that is true just when one of these is. */
  private anyOf(literals: Literal[], any = this.host.fresh()): Literal {
    const { implications } = this.host.model
    implications.push({ premise: any, anyOf: literals })
    for (const premise of literals) implications.push({ premise, anyOf: [any] })
    return any
  }

  /** A variable for each placement, of which one is true. */
  private readonly placed = once((share, values) => {
    const { host } = this
    const placements = placementsIn(this.grid, share).map((each) => ({ each, is: host.fresh() }))
    const covering = new Map(share.cells.map((cell) => [cell, [] as Literal[]]))
    for (const { each, is } of placements)
      for (const cell of each.cells) covering.get(cell)?.push(is)
    for (const [cell, literals] of covering) {
      host.checkRoom()
      this.anyOf(literals, host.holds(cell, values))
    }
    const literals = placements.map(({ is }) => is)
    host.model.counts.push(exactly(1, literals))
    return placements
  })

  private readonly shapes = once((share, values): Map<unknown, Literal[]> => {
    const placements = this.placed(share, values)
    const byShape = [...groupBy(placements, ({ each }) => each.shape)]
    return new Map(byShape.map(([shape, all]) => [shape, [this.anyOf(all.map(({ is }) => is))]]))
  })

  /** For each count that both sides could have, the literals that together say that this one has it. */
  private counts(side: Share, values: number, sides: Unlike['sides']): Map<unknown, Literal[]> {
    const least = Math.max(...sides.map(({ min }) => min))
    const most = Math.min(...sides.map(({ max }) => max))
    const atLeast = this.counter(side, values)
    return new Map(
      range(most - least + 1, least).map((count) => [
        count,
        [
          ...(count > side.min ? [atLeast(count)] : []),
          ...(count < side.max ? [-atLeast(count + 1)] : []),
        ],
      ]),
    )
  }

  /** A sequential counter, which is built only as high as it is asked. */
  private readonly counter = once(({ cells }, values) => {
    const { host } = this
    const { implications } = host.model
    const held = cells.map((cell) => host.holds(cell, values))
    /** `rows[k][i]`: more than k of the cells up to the i-th hold. It starts at i = k. */
    const rows: Literal[][] = []
    return (count: number): Literal => {
      for (let k = rows.length; k < count; k++) {
        host.checkRoom()
        const row = (rows[k] = [] as Literal[])
        for (let i = k; i < held.length; i++) {
          const now = (row[i] = host.fresh())
          const already = i > k ? [row[i - 1]] : []
          const needs = k > 0 ? [held[i], rows[k - 1][i - 1]] : [held[i]]
          for (const premise of already) implications.push({ premise, anyOf: [now] })
          for (const need of needs) implications.push({ premise: now, anyOf: [...already, need] })
          this.forbid([...needs, -now])
        }
      }
      return rows[count - 1][held.length - 1]
    }
  })
}
