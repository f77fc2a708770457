import { lowestBit, maskOf } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { listed, spelled } from '@shared/base/words'
import type { Deduced, Deferred, Scan } from './finding'
import { COLUMN, ROW, unitAt, widened } from './layout'
import type { Position } from './position'
import { pieceInAny, pieces, soEmpty } from './words'

/** The 2×2 blocks that cover these places along two neighbouring lines: where each starts. */
function blocksOver(places: number): number[] {
  const starts: number[] = []
  for (; places; places &= ~(3 << lowestBit(places))) starts.push(lowestBit(places))
  return starts
}

function blocksIn(position: Position, family: number, first: number): Deferred | null {
  const { layout } = position
  const along = family === ROW ? COLUMN : ROW
  const units = range(2, unitAt(family, first))
  const [one, other] = units.map((unit) => position.span(unit, along))
  const due = 2 * layout.stars
  if (blocksOver(one | other).length > due + 1) return null

  const lineOf = (cell: number) => layout.indexIn(family, cell) - first
  const isInside = (cell: number) => lineOf(cell) === 0 || lineOf(cell) === 1
  /** The places that a star in the cell leaves to the others. */
  function placesLeft(cell: number): number {
    const kept = ~widened(1 << layout.indexIn(along, cell))
    if (isInside(cell)) return (one | other) & kept
    return lineOf(cell) < 0 ? (one & kept) | other : one | (other & kept)
  }
  const nearby = range(4, first - 1).filter((line) => line >= 0 && line < layout.size)
  const empty = nearby.flatMap((line) =>
    position
      .openCells(unitAt(family, line))
      .filter((cell) => blocksOver(placesLeft(cell)).length + Number(isInside(cell)) < due),
  )
  if (empty.length === 0) return null

  // A step draws one set of blocks, so it keeps to the cells that this set rules out.
  function spelledOut(): Deduced {
    const [example] = empty
    const blocks = blocksOver(placesLeft(example)).map((start) =>
      range(2, start).filter((place) => place < layout.size),
    )
    const isAlike = (cell: number) =>
      isInside(cell) === isInside(example) && (placesLeft(cell) & ~maskOf(blocks.flat())) === 0
    const spans = listed(blocks.map((places) => places.map((place) => place + 1).join('–')))
    const count = `${spelled(blocks.length)} ${blocks.length === 1 ? 'block' : 'blocks'}`
    const where = spans && ` (${along === ROW ? 'rows' : 'columns'} ${spans})`
    const rest = isInside(example) ? `the other ${spelled(due - 1)}` : `all ${spelled(due)}`
    const band = units.flatMap((unit) => layout.cellsOf(unit))
    return {
      empty: empty.filter(isAlike),
      units,
      text: (subject) =>
        `${layout.name(...units)} hold ${pieces(layout, due)}, and a 2×2 block holds at most one. But ${pieceInAny(layout, subject)} would leave only ${count}${where} for ${rest}, ${soEmpty(subject)}`,
      figure: () => ({
        areas: blocks.map((places, i) => ({
          cells: band.filter((cell) => places.includes(layout.indexIn(along, cell))),
          group: 0,
          label: String(i + 1),
        })),
      }),
    }
  }
  return { empty, spelledOut }
}

export const blockCover: Scan = (position, budget, visit) => {
  for (const family of [ROW, COLUMN]) {
    for (let first = 0; first + 1 < position.layout.size; first++) {
      budget.spend(2)
      const finding = blocksIn(position, family, first)
      if (finding && visit(finding)) return
    }
  }
}
