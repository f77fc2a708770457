import { cellName, flood, piecesOf } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import { hueOf, regionCells, unpaintedCells, type Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Change, RepairContext } from '@main/interfaces/repairer'
import { Painting, type Painted } from './painting'

/** The lowest numbers that the board does not use, one for each region that it is short of. */
export function missingRegions(regions: Regions, wanted: number): number[] {
  const used = regionCells(regions)
  return range(wanted)
    .filter((region) => !used.has(region))
    .slice(0, Math.max(0, wanted - used.size))
}

/** Unpaints regions, mostly the smallest, until there are no more than wanted. False if locks prevent it. */
function dissolve(
  painting: Painting<Painted>,
  wanted: number,
  { locked, random }: RepairContext,
): boolean {
  const drawn = [...regionCells(painting.regions).values()]
  const loose = drawn
    .filter(
      (cells) =>
        !painting.isKept(painting.regions[cells[0]]) && !cells.some((cell) => locked.has(cell)),
    )
    .map((cells) => ({ cells, rank: cells.length * (1 + random.next()) }))
    .sort((a, b) => a.rank - b.rank)
  const extra = Math.max(0, drawn.length - wanted)
  for (const { cells } of loose.slice(0, extra)) painting.paint(cells.map((cell) => [cell, null]))
  return loose.length >= extra
}

/** Every cell painted, with no region too many, and as few missing as the blank cells allow. */
export function filledIn<P extends Painted>(
  puzzle: P,
  wanted: number,
  context: RepairContext,
): Painting<P> | null {
  const { random, budget } = context
  const painting = new Painting(puzzle)
  if (!dissolve(painting, wanted, context)) return null
  const blank = () => random.shuffled(unpaintedCells(painting.regions))
  const missing = missingRegions(painting.regions, wanted)
  painting.paint(
    blank()
      .slice(0, missing.length)
      .map((cell, i) => [cell, missing[i]]),
  )
  for (let left = Infinity; painting.area(null) > 0;) {
    // Kept regions may wall a blank in.
    if (painting.area(null) === left) return null
    left = painting.area(null)
    budget.spend(painting.regions.length / 8)
    for (const cell of blank()) {
      const region = cheapest(painting.regionsBeside(cell), (each) => painting.area(each))
      if (region !== undefined) painting.paint([[cell, region]])
    }
  }
  return painting
}

/**
 * The cells, with whatever their loss would cut off from the `anchors` of their regions. Null if it
 * would part two anchors.
 */
export function withOffcuts(
  painting: Painting<Painted>,
  cells: readonly number[],
  isAnchor: (cell: number) => boolean,
): number[] | null {
  const { grid, regions } = painting
  if (cells.some((cell) => painting.isKept(regions[cell]))) return null
  const taken = new Set(cells)
  const handled = new Set<number>()
  for (const cell of cells) {
    if (handled.has(cell) || regions[cell] === null) continue
    const piece = flood(grid, cell, (next) => regions[next] === regions[cell])
    for (const own of piece) handled.add(own)
    const parts = piecesOf(
      grid,
      piece.filter((own) => !taken.has(own)),
    )
    const anchored = parts.filter((part) => part.some(isAnchor))
    if (anchored.length > 1) return null
    const kept = anchored[0] ?? cheapest(parts, ({ length }) => -length)
    for (const part of parts) if (part !== kept) for (const own of part) taken.add(own)
  }
  return [...taken]
}

export const repainted = <P extends Painted>(
  puzzle: P,
  cells: readonly number[],
  region: number | null,
): P => {
  const regions = [...puzzle.regions]
  for (const cell of cells) regions[cell] = region
  return { ...puzzle, regions }
}

/** The regions beside a cell that could take it without its own falling apart. */
export function takersOf(painting: Painting<Painted>, cell: number): number[] {
  const beside = painting.regionsBeside(cell)
  return beside.length > 0 && painting.canSpare(cell, 0) ? beside : []
}

export function repaintings<P extends Puzzle & { regions?: Regions }>(
  original: P,
  { regions: after = [] }: P,
): Change<P>[] {
  const before: Regions = original.regions ?? []
  const changes: Change<P>[] = []
  after.forEach((region, cell) => {
    const old = before[cell]
    if (region === (old ?? null)) return
    const place = cellName(gridOf(original), cell)
    changes.push({
      text:
        region === null
          ? `erase ${place}`
          : `paint ${place} ${hueOf({ regions: after, colours: original.colours }, region).name}`,
      verb: region === null ? 'erase' : old === null ? 'paint' : 'repaint',
      noun: 'cell',
      cells: [cell],
      weight: old === null ? 0 : 1,
      undo(edited) {
        const board = { ...edited, regions: edited.regions ?? [] }
        const mayReturn = old !== null && takersOf(new Painting(board), cell).includes(old)
        return mayReturn ? repainted(board as P & Painted, [cell], old) : null
      },
    })
  })
  return changes
}

/**
 * The board with these sets of cells as regions. One that has some paint keeps that, and any other
 * takes the free number that most of its cells had `before`, so that little seems to change.
 */
export function paintedWith<P extends Painted>(
  puzzle: P,
  sets: readonly Cells[],
  before: Regions,
): P {
  const regions = [...puzzle.regions]
  const used = new Set(regions)
  const fresh = range(regions.length + sets.length).filter((region) => !before.includes(region))
  for (const cells of sets) {
    const olds = cells.flatMap((cell) => (used.has(before[cell]) ? [] : (before[cell] ?? [])))
    const region =
      cells.map((cell) => puzzle.regions[cell]).find((each) => each !== null) ??
      cheapest(olds, (old) => -olds.filter((each) => each === old).length) ??
      fresh.find((each) => !used.has(each)) ??
      null
    used.add(region)
    for (const cell of cells) regions[cell] = region
  }
  return { ...puzzle, regions }
}
