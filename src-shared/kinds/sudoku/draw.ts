import { unpaintedCells } from '@shared/board/regions'
import type { Filling } from '@shared/board/values'
import { clearOfSums, drawDashedCages, sumText } from '@shared/constraints/cage/draw'
import { drawOverGrid, drawUnderGrid } from '@shared/constraints/draw'
import { showsClues } from '@shared/draw/clues'
import { drawDecorationsUnderGrid } from '@shared/draw/decorations'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { paintRegions } from '@shared/draw/regions'
import { fillCells, UNDRAWN, type Scene } from '@shared/draw/scene'
import { drawDigits } from '@shared/families/digits/draw'
import { regionsOf, type Sudoku } from './schema'

export function drawSudoku(
  scene: Scene,
  puzzle: Sudoku,
  isJigsaw: boolean,
  filling?: Filling,
): void {
  const { givens, cages = [], constraints = [] } = puzzle
  const regions = regionsOf(puzzle)
  fillCells(scene, unpaintedCells(regions), UNDRAWN)
  // A region's letter would sit where a cage's sum does.
  const regionMarks =
    cages.length > 0 && scene.regionMarks === 'letters' ? 'patterns' : scene.regionMarks
  if (isJigsaw) paintRegions({ ...scene, regionMarks }, regions, { ...puzzle, pale: true })
  drawDecorationsUnderGrid(scene)
  const hasCages = cages.length > 0 && showsClues(scene, cages.map(sumText))
  if (hasCages && constraints.length > 0)
    clearOfSums(scene, cages, () => drawUnderGrid(scene, constraints))
  else drawUnderGrid(scene, constraints)
  drawGridLines(scene)
  drawBorders(scene, regions)
  if (hasCages) drawDashedCages(scene, cages)
  drawOverGrid(scene, constraints)
  drawDigits(scene, givens, hasCages, filling)
}
