import { luminanceOf, mixed } from '@shared/base/colour'
import { cellsOf } from '@shared/base/grid'
import { cheapest, distinct, groupBy } from '@shared/base/lists'
import { revealsOf, type Reveals } from '@shared/board/reveals'
import type { Cells, Filling } from '@shared/board/values'
import { drawOverGrid, drawUnderGrid } from '@shared/constraints/draw'
import { typeSize, writeAt } from '@shared/constraints/marks'
import { drawClue, showsClues } from '@shared/draw/clues'
import { drawDecorationsInCells, drawShadedDecorations } from '@shared/draw/decorations'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { drawCross, drawPiece } from '@shared/draw/marks'
import { colourDifference } from '@shared/draw/region-colours'
import { paintRegions } from '@shared/draw/regions'
import {
  answerInk,
  fillCells,
  INK,
  PAPER,
  SOFT_INK,
  writeInCell,
  type Scene,
} from '@shared/draw/scene'
import { drawDigits } from '@shared/families/digits/draw'
import { SHADED } from '@shared/families/shading/board'
import { IS_UNSHADED, shadedAmong } from '@shared/rules/shading'
import { isPiece } from '@shared/rules/words'
import { obeys } from './clashes'
import { hasInnerHole, hasPieces, type RegionPuzzle } from './puzzle'
import { boardOf, type RuledBoard } from './ruled-board'
import { hasOneCluePerRegion } from './typed-rules'

/** Light enough for the walls to show through. */
const SHADINGS = ['#5c6be0', '#8c8c8c', '#e0572f', '#1f9d6b', '#d048b0', '#f2c230']
const PLAIN_SHADING = '#9b9b9b'
const GIVEN_SHADING = '#747474'
const CLEAR_SHADING = 0.14
const UNSHADED_FADE = 0.3
const CLUE_SIZE = 0.38
/** Without it, a hole in a white board would look like a region. */
const BOARD_TINT = '#f0f0f0'

type Shading = [colour: string, cells: Cells]

/** The first shading that no region's colour could be taken for. */
function shadingOn({ monochrome, grounds = [] }: Scene): string {
  if (monochrome) return PLAIN_SHADING
  const colours = distinct(grounds).flatMap((ground) => ground ?? [])
  const clarity = (shading: string) =>
    Math.min(CLEAR_SHADING, ...colours.map((colour) => colourDifference(shading, colour)))
  return cheapest(SHADINGS, (shading) => -clarity(shading)) ?? SHADINGS[0]
}

/** A colour of a picture, deep enough to be seen as shading. */
const asShading = (colour: string) =>
  mixed(colour, INK, Math.max(0, luminanceOf(colour) - 0.35) / 2)

/** A picture shows in the shaded cells and, once the puzzle is solved, in the rest too. */
function picturedIn(
  scene: Scene,
  board: RuledBoard,
  reveals: Reveals,
  shaded: Cells,
  filling?: Filling,
): Shading[] {
  const { colours, shading } = reveals
  const isShown = !scene.isAnswerKey && filling && shaded.length > 0 && obeys(board, filling.values)
  const colourAt = (cell: number) => {
    const own = colours[cell] ?? PLAIN_SHADING
    if (!isShown) return asShading(shading ?? own)
    return shading || filling.values[cell] === SHADED ? own : mixed(own, PAPER, UNSHADED_FADE)
  }
  return [...groupBy(isShown ? board.outline.cells : shaded, colourAt)]
}

/** Gives the scene for what is written on top. */
function shade(scene: Scene, shadings: Shading[]): Scene {
  const grounds = cellsOf(scene.grid).map((cell) => scene.grounds?.[cell])
  for (const [colour, cells] of shadings) {
    fillCells(scene, cells, colour)
    for (const cell of cells) grounds[cell] = colour
  }
  return shadings.length > 0 ? { ...scene, grounds } : scene
}

function writeNumber(scene: Scene, cell: number, number: number, isGiven: boolean): void {
  const text = String(number)
  const size = Math.min(typeSize(scene, 0.52, 0.64), 1.4 / text.length)
  writeInCell(scene, cell, text, { size, bold: isGiven, colour: isGiven ? INK : answerInk(scene) })
}

const hasRoomForClues = (scene: Scene, board: RuledBoard) =>
  showsClues(
    scene,
    board.cellClues().map(({ value }) => String(value)),
  )

function drawShadedMarks(scene: Scene, board: RuledBoard, shaded: Cells, filling?: Filling): void {
  const { puzzle, regions, regionAt, set } = board
  const { mark = 'shade' } = set
  const clueAt = (cell: number) => puzzle.clues?.[cell] ?? null
  const givens = new Set(board.shaded())
  for (const cell of mark === 'shade' ? [] : distinct([...givens, ...shaded])) {
    const own = regions[regionAt[cell]] ?? [cell]
    const clued = regionAt[cell] < 0 ? [] : board.cluesIn(regionAt[cell])
    const count = clued[0] ?? (filling ? shadedAmong(filling.values, own) : 1)
    if (isPiece(mark)) drawPiece(scene, cell, mark, givens.has(cell) ? INK : answerInk(scene))
    else if (clueAt(cell) === null || mark === 'size')
      writeNumber(scene, cell, mark === 'size' ? own.length : count, givens.has(cell))
  }
  const blocked = new Set(puzzle.blocked)
  // A clue in the corner speaks of its region, and one in the middle of its own cell.
  const isCentred = mark === 'count' || (mark === 'shade' && !hasOneCluePerRegion(set))
  const hasClues = hasRoomForClues(scene, board)
  for (const cell of scene.visible) {
    const clue = clueAt(cell)
    if (clue !== null && isCentred) writeNumber(scene, cell, clue, true)
    else if (clue !== null && hasClues) drawClue(scene, cell, String(clue), CLUE_SIZE)
    const isCrossed = filling?.notes?.[cell] === IS_UNSHADED && filling.values[cell] !== SHADED
    if (blocked.has(cell)) drawCross(scene, cell, 0.19, INK)
    else if (isCrossed && board.outline.has(cell)) drawCross(scene, cell, 0.09, SOFT_INK)
  }
}

function drawNumbers(scene: Scene, board: RuledBoard, filling?: Filling): void {
  const clues = board.cellClues()
  const hasClues = clues.length > 0 && hasRoomForClues(scene, board)
  if (hasClues) for (const { cell, value } of clues) drawClue(scene, cell, String(value))
  drawDigits(scene, board.puzzle.givens ?? [], hasClues, filling, board.largest())
}

function drawLineClues(scene: Scene, { rowClues = [], columnClues = [] }: RegionPuzzle): void {
  function write(clue: number | null, x: number, y: number) {
    const text = String(clue ?? '')
    if (text) writeAt(scene, [x, y], text, Math.min(typeSize(scene, 0.46, 0.6), 1.2 / text.length))
  }
  rowClues.forEach((clue, row) => write(clue, -0.45, row + 0.5))
  columnClues.forEach((clue, column) => write(clue, column + 0.5, -0.42))
}

export function draw(scene: Scene, puzzle: RegionPuzzle, filling?: Filling): void {
  const board = boardOf(puzzle)
  const { fill, mark = 'shade' } = board.set
  const { regions, holes, constraints = [] } = puzzle
  // A region's letter would sit where a clue does.
  const regionMarks =
    puzzle.clues && scene.regionMarks === 'letters' ? 'patterns' : scene.regionMarks
  if (hasInnerHole(puzzle)) fillCells(scene, board.outline.cells, BOARD_TINT)
  const reveals = fill === 'shading' && !scene.monochrome ? revealsOf(puzzle) : undefined
  paintRegions({ ...scene, regionMarks, ...(reveals && { isUntinted: true }) }, regions, {
    ...puzzle,
    pale: scene.isAnswerKey || !hasPieces(puzzle),
  })
  drawShadedDecorations(scene)
  const shaded = scene.visible.filter((cell) => filling?.values[cell] === SHADED)
  const isPlain = fill === 'shading' && mark === 'shade'
  const onTop = shade(
    scene,
    reveals
      ? picturedIn(scene, board, reveals, distinct([...shaded, ...board.shaded()]), filling)
      : isPlain
        ? [
            [shadingOn(scene), shaded],
            [GIVEN_SHADING, puzzle.givens ?? []],
          ]
        : [],
  )
  drawDecorationsInCells(scene)
  if (fill === 'numbers') drawUnderGrid(scene, constraints)
  drawGridLines(scene, holes)
  drawBorders(reveals ? onTop : scene, regions, holes)
  drawLineClues(scene, puzzle)
  if (fill === 'shading') return drawShadedMarks(onTop, board, shaded, filling)
  drawOverGrid(scene, constraints, board.largest())
  drawNumbers(scene, board, filling)
}
