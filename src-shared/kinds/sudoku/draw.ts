import { groupBy } from '@shared/base/lists'
import { unpaintedCells } from '@shared/board/regions'
import type { Filling } from '@shared/board/values'
import { constraintRules } from '@shared/constraints'
import { drawDashedCages, sumText } from '@shared/constraints/cage/draw'
import { showsClues } from '@shared/draw/clues'
import { darkCells, drawBorders, drawGridLines } from '@shared/draw/lines'
import { paintRegions } from '@shared/draw/regions'
import { fillCells, UNDRAWN, type Scene } from '@shared/draw/scene'
import { drawDigits } from '@shared/families/digits/draw'
import { regionsOf, type Sudoku } from './schema'

/** Constraints are drawn in light colours, which would hide the white digits of a dark cell. */
function dimOnDarkCells(scene: Scene): void {
  for (const [ground, cells] of groupBy(darkCells(scene), (cell) => scene.grounds?.[cell]))
    fillCells(scene, cells, `${ground}a0`)
}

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
  if (isJigsaw)
    paintRegions({ ...scene, regionMarks }, regions, { colours: puzzle.colours, pale: true })
  for (const constraint of constraints) constraintRules(constraint).draw(scene, constraint)
  if (constraints.length > 0) dimOnDarkCells(scene)
  drawGridLines(scene)
  drawBorders(scene, regions)
  const hasCages = cages.length > 0 && showsClues(scene, cages.map(sumText))
  if (hasCages) drawDashedCages(scene, cages)
  drawDigits(scene, givens, hasCages, filling)
}
