import { mixed } from '@shared/base/colour'
import { groupBy } from '@shared/base/lists'
import { unpaintedCells } from '@shared/board/regions'
import type { Filling } from '@shared/board/values'
import { constraintRules, type Constraint } from '@shared/constraints'
import { drawDashedCages, sumText } from '@shared/constraints/cage/draw'
import { inOrder } from '@shared/constraints/lists'
import { showsClues } from '@shared/draw/clues'
import { opaqueOf, withInks } from '@shared/draw/inks'
import { darkCells, drawBorders, drawGridLines } from '@shared/draw/lines'
import { paintRegions } from '@shared/draw/regions'
import { fillCells, leftOf, PAPER, topOf, UNDRAWN, type Scene } from '@shared/draw/scene'
import { drawDigits } from '@shared/families/digits/draw'
import { regionsOf, type Sudoku } from './schema'

const DIMMING = 0.63

function drawConstraints(scene: Scene, constraints: Constraint[]): void {
  for (const constraint of constraints) constraintRules(constraint).draw?.(scene, constraint)
}

/** Constraints are drawn in light colours, which would hide the white digits of a dark cell. */
function dimOnDarkCells(scene: Scene, constraints: Constraint[]): void {
  const { pen, cellSize } = scene
  for (const [ground = PAPER, cells] of groupBy(
    darkCells(scene),
    (cell) => scene.grounds?.[cell],
  )) {
    pen.save()
    fillCells(scene, cells, ground)
    pen.beginPath()
    for (const cell of cells) pen.rect(leftOf(scene, cell), topOf(scene, cell), cellSize, cellSize)
    pen.clip()
    const dimmed = withInks(pen, (ink) => mixed(opaqueOf(ink), ground, DIMMING))
    drawConstraints({ ...scene, pen: dimmed }, constraints)
    pen.restore()
  }
}

export function drawSudoku(
  scene: Scene,
  puzzle: Sudoku,
  isJigsaw: boolean,
  filling?: Filling,
): void {
  const { givens, cages = [] } = puzzle
  const constraints = inOrder(puzzle.constraints)
  const regions = regionsOf(puzzle)
  fillCells(scene, unpaintedCells(regions), UNDRAWN)
  // A region's letter would sit where a cage's sum does.
  const regionMarks =
    cages.length > 0 && scene.regionMarks === 'letters' ? 'patterns' : scene.regionMarks
  if (isJigsaw) paintRegions({ ...scene, regionMarks }, regions, { ...puzzle, pale: true })
  drawConstraints(scene, constraints)
  if (constraints.length > 0) dimOnDarkCells(scene, constraints)
  drawGridLines(scene)
  drawBorders(scene, regions)
  const hasCages = cages.length > 0 && showsClues(scene, cages.map(sumText))
  if (hasCages) drawDashedCages(scene, cages)
  for (const each of constraints) constraintRules(each).drawOver?.(scene, each)
  drawDigits(scene, givens, hasCages, filling)
}
