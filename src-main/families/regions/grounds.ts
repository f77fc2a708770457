import { cellsOf, columnOf, rowOf, touchTable, type Grid } from '@shared/base/grid'
import { clamp, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { TONES, tonesBehind, type Tones } from '@shared/draw/tones'
import type { GroundName, Look } from '@shared/puzzles/looks'

interface Scene {
  grid: Grid
  /** The cells of what stands on the ground. There is at least one. */
  motif: readonly number[]
  /** The board's longer side. */
  side: number
  random: Random
}

/** Numbers the bands of a pattern, for a place that is measured from the motif's middle. */
type Pattern = (scene: Scene) => (down: number, across: number, cell: number) => number

const turnOf = (down: number, across: number) => Math.atan2(down, across) / (2 * Math.PI) + 0.5
const ringOf = (down: number, across: number) => Math.max(Math.abs(down), Math.abs(across))

const PATTERNS: Record<GroundName, Pattern> = {
  organic: () => () => 0,
  blocks({ grid, side }) {
    const count = side > 11 ? 4 : 3
    return (_, __, cell) =>
      Math.floor((count * (rowOf(grid, cell) + 0.5)) / grid.height) +
      Math.floor((count * (columnOf(grid, cell) + 0.5)) / grid.width)
  },
  stripes({ side, random }) {
    const way = random.pick([-1, 1])
    return (down, across) => Math.round((down + way * across) / (side > 11 ? 4 : 3))
  },
  bars({ random }) {
    const isUpright = random.chance(0.5)
    return (down, across) => Math.floor((isUpright ? across : down) / 2)
  },
  rings: () => (down, across) => Math.floor(ringOf(down, across)),
  spirals({ random }) {
    const [way, phase] = [random.pick([-1, 1]), random.below(4) / 2]
    return (down, across) =>
      Math.floor(ringOf(down, across) / 1.5 + 2 * turnOf(down, way * across) + phase)
  },
  frames({ grid, motif, side }) {
    const depths = new Map(motif.map((cell) => [cell, 0]))
    for (const [cell, depth] of depths)
      for (const next of touchTable(grid)[cell]) if (!depths.has(next)) depths.set(next, depth + 1)
    const deepest = Math.max(...depths.values())
    return (_, __, cell) => Math.ceil((depths.get(cell) ?? 0) / (deepest > side / 2.5 ? 2 : 1))
  },
  rays({ side, random }) {
    const [count, phase] = [side > 13 ? 12 : side > 8 ? 8 : 4, random.pick([0.01, 1.01])]
    return (down, across) => Math.floor(count * turnOf(down, across) + phase)
  },
  horizon({ grid, motif }) {
    const foot = Math.max(...motif.map((cell) => rowOf(grid, cell)))
    const line = clamp(foot, Math.ceil(grid.height / 2), Math.floor(0.78 * grid.height))
    return (_, __, cell) => +(rowOf(grid, cell) >= line)
  },
}

/** For each cell, which of a ground's two tones it has. */
export function groundOf(
  style: GroundName,
  grid: Grid,
  drawn: readonly number[],
  random: Random,
): number[] {
  const motif = drawn.length > 0 ? drawn : [(grid.height >> 1) * grid.width + (grid.width >> 1)]
  const [row, column] = [rowOf, columnOf].map((along) => {
    const places = motif.map((cell) => along(grid, cell))
    return sum([Math.min(...places), Math.max(...places)]) / 2
  })
  const bandAt = PATTERNS[style]({ grid, motif, side: Math.max(grid.width, grid.height), random })
  return cellsOf(grid).map(
    (cell) => bandAt(rowOf(grid, cell) - row, columnOf(grid, cell) - column, cell) & 1,
  )
}

const EARTHS: Tones[] = [[TONES.greens[1], TONES.greens[0]], TONES.greens, TONES.sands]

/** Behind a picture of these colours. Unless a palette is asked for, sky lies over grass or sand. */
export function tonesFor({ style, palette = 'contrast' }: Look, picture: readonly string[]): Tones {
  const tones = tonesBehind(picture, palette)
  if (style !== 'horizon' || palette !== 'contrast') return tones
  return [tones[0], tonesBehind(picture, palette, EARTHS)[0]]
}
