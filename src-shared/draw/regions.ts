import { piecesOf, type Grid } from '@shared/base/grid'
import { regionCells, splitRegions, swatchOf, type Regions } from '@shared/board/regions'
import { isDark } from './ink'
import { regionColours, type Tinting } from './region-colours'
import { regionGreys } from './region-greys'
import { fillCells, inCell, SOFT_INK, writeInCell, type Scene } from './scene'

/** Strokes in the unit square, as x1, y1, x2, y2. Every pattern is one of these or a pair. */
const STROKES = [
  [0, 0.5, 0.5, 0, 0.5, 1, 1, 0.5, 0, 1, 1, 0],
  [0.3, 0.3, 0.7, 0.3, 0.7, 0.3, 0.7, 0.7, 0.7, 0.7, 0.3, 0.7, 0.3, 0.7, 0.3, 0.3],
  [0, 0.6, 0.25, 0.4, 0.25, 0.4, 0.5, 0.6, 0.5, 0.6, 0.75, 0.4, 0.75, 0.4, 1, 0.6],
  [0.5, 0.15, 0.85, 0.8, 0.85, 0.8, 0.15, 0.8, 0.15, 0.8, 0.5, 0.15],
  [0.5, 0, 1, 0.5, 0, 0.5, 0.5, 1, 0, 0, 1, 1],
  [0.6, 0, 0.4, 0.25, 0.4, 0.25, 0.6, 0.5, 0.6, 0.5, 0.4, 0.75, 0.4, 0.75, 0.6, 1],
  // Last, because they are the easiest to mistake for the grid.
  [0, 0.25, 1, 0.25, 0, 0.75, 1, 0.75],
  [0.25, 0, 0.25, 1, 0.75, 0, 0.75, 1],
]

const PATTERNS = [
  ...STROKES,
  ...STROKES.flatMap((first, i) => STROKES.slice(0, i).map((second) => [...first, ...second])),
]

function drawPattern(scene: Scene, cell: number, pattern: number[]): void {
  inCell(scene, cell, (pen) => {
    for (let i = 0; i < pattern.length; i += 4) {
      pen.moveTo(pattern[i], pattern[i + 1])
      pen.lineTo(pattern[i + 2], pattern[i + 3])
    }
    pen.strokeStyle = isDark(scene.grounds?.[cell])
      ? 'rgba(255, 255, 255, 0.4)'
      : `rgba(28, 26, 38, ${scene.monochrome ? (scene.greys ? 0.7 : 0.34) : 0.22})`
    pen.lineWidth = Math.max(0.035, scene.thinLine / scene.cellSize)
    pen.stroke()
  })
}

const SPLIT_TINT = '#ececec'

const REGION_LETTER_SIZE = 0.24

export function paintRegions(scene: Scene, regions: Regions, tinting: Tinting): void {
  const isFilled = scene.monochrome ? scene.greys : !scene.isUntinted
  const colours = (scene.monochrome ? regionGreys : regionColours)(scene.grid, regions, tinting)
  let splitSoFar = 0
  for (const [region, cells] of regionCells(regions)) {
    const { colour, index, letter } = swatchOf(regions, region)
    if (isFilled) fillCells(scene, cells, colours.get(region) ?? colour)
    if (scene.regionMarks === 'patterns') {
      for (const cell of cells) drawPattern(scene, cell, PATTERNS[index])
    } else if (scene.regionMarks === 'letters') {
      const lettering = { size: REGION_LETTER_SIZE, x: 0.19, y: 0.21, colour: SOFT_INK, bold: true }
      for (const cell of cells) writeInCell(scene, cell, letter, lettering)
    } else if (scene.monochrome && piecesOf(scene.grid, cells).length > 1) {
      // Without colour, nothing else would show that two pieces are one region.
      if (!isFilled) fillCells(scene, cells, SPLIT_TINT)
      const pattern = PATTERNS[splitSoFar++ % PATTERNS.length]
      for (const cell of cells) drawPattern(scene, cell, pattern)
    }
  }
}

const isSplit = new WeakMap<Regions, boolean>()

/** What a board must say in print if one of its regions is in pieces. */
export function splitRegionNotes(grid: Grid, regions: Regions, monochrome: boolean): string[] {
  if (!isSplit.has(regions)) isSplit.set(regions, splitRegions(grid, { regions }).length > 0)
  return isSplit.get(regions) ? [`Same ${monochrome ? 'pattern' : 'colour'}, same region`] : []
}
