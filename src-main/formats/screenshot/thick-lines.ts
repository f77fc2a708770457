import { square } from '@shared/base/grid'
import { ckmeans, median } from 'simple-statistics'
import { regionCells } from '@shared/board/regions'
import { groupsOf, type Edge } from '../codes/walls'
import { distance, OTHER_COLOUR, SAME_COLOUR } from './pixels'
import type { Fill } from './samples'

/** What thick lines say of a board's regions. */
export interface Enclosures {
  pieces: number[][]
  /** Cells beside a line that is neither thick nor thin, or is thick and encloses nothing. */
  doubtful: number[]
  /** Whether the pieces differ in colour, so that one colour can tie two of them together. */
  isColoured: boolean
}

/** The line between two cells, from 0 for a typical thin one to 1 for a typical thick one. */
interface Line {
  a: number
  b: number
  thickness: number
}

/** A thick line is this many times as heavy as a thin one, and heavier by this many pixels. */
const LEAST_RATIO = 1.5
const LEAST_EXCESS = 0.25
const CLEAN_PURITY = 0.8
/** The share of the evidence that may be against the lines before they are ignored. */
const MOST_DISAGREEMENT = 0.2

const shareOf = <T>(items: T[], holds: (item: T) => boolean) =>
  items.filter(holds).length / Math.max(1, items.length)

/** Undefined for a board that does not mark its regions with thick lines. */
export function enclosuresOf(
  size: number,
  edges: Edge[],
  weights: number[],
  fills: Fill[],
): Enclosures | undefined {
  const [light, heavy] = ckmeans(weights, 2)
  const [thin, thick] = [median(light), median(heavy ?? light)]
  if (thick < LEAST_RATIO * thin || thick < thin + LEAST_EXCESS) return undefined
  const lines = edges.map(([a, b], i) => ({
    a,
    b,
    thickness: (weights[i] - thin) / (thick - thin),
  }))
  const isWall = ({ thickness }: Line) => thickness > 0.5
  const groups = groupsOf(square(size), edges, lines.map(isWall))
  const isInside = ({ a, b }: Line) => groups[a] === groups[b]
  const contrast = ({ a, b }: Line) => distance(fills[a].colour, fills[b].colour)
  const isClean = ({ a, b }: Line) => Math.min(fills[a].purity, fills[b].purity) > CLEAN_PURITY
  const walls = lines.filter(isWall)
  const changes = lines.filter((line) => isClean(line) && contrast(line) > OTHER_COLOUR)
  const isColoured = changes.length > size
  const disagreement = [
    shareOf(walls, isInside),
    isColoured ? shareOf(changes, isInside) : 0,
    // Two regions that touch may share a colour, so this counts for less.
    isColoured ? shareOf(walls, (line) => contrast(line) < SAME_COLOUR) / 2 : 0,
  ]
  if (Math.max(...disagreement) > MOST_DISAGREEMENT) return undefined
  const unclear = lines.filter(
    (line) =>
      (isWall(line) && isInside(line)) || (!isColoured && Math.abs(line.thickness - 0.5) < 0.12),
  )
  return {
    pieces: [...regionCells(groups).values()],
    doubtful: unclear.flatMap(({ a, b }) => [a, b]),
    isColoured,
  }
}
