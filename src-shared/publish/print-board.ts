import { cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { clamp, memoize, memoizeWeakly, range } from '@shared/base/lists'
import type { Filling, Values } from '@shared/board/values'
import { flattened } from '@shared/draw/inks'
import type { Pen, Scene } from '@shared/draw/scene'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { drawBoard, sceneFor } from '@shared/puzzles/draw'
import { borderOf, gridOf } from '@shared/puzzles/puzzle'
import { posed, UNPROVED, type Item } from './edition'
import { measure } from './measure'
import type { PublishOptions } from './options'
import type { Box, Placed } from './page'
import { PRINT_RULES, smallestTypeOf } from './print-rules'
import { GREY, write } from './type'

const { thinnestLine } = PRINT_RULES

type PrintStyle = Pick<PublishOptions, 'monochrome' | 'greys' | 'largePrint'>

/** An `answer` is set to be read small, and a `solved` board keeps all its clues. A `begun` one is half solved. */
type Showing =
  'puzzle' | 'begun' | 'solved' | 'answer' | { filling: Filling; over(scene: Scene): void }

/** Opaque, and dark enough to show on a painted region. */
const GRID_ON_PAINT = '#77757f'

/** What the numbers of rows and columns take, as a share of their type's size. */
const LABEL_ROOM = 1.8

export const cellSizeOf = ({ item, height }: Placed): number => height / gridOf(item.puzzle).height

/** The largest board of the item's shape that fits, centred across the room and at its top. */
export function placed(item: Item, room: Box, labelSize?: number): Placed {
  const grid = gridOf(item.puzzle)
  const border = borderOf(item.puzzle)
  const fixed = (rulesOf(item.puzzle).print.overhang ?? 0) + LABEL_ROOM * (labelSize ?? 0)
  const fitting = Math.min(
    (room.width - 2 * fixed) / (grid.width + 2 * border),
    (room.height - 2 * fixed) / (grid.height + 2 * border),
  )
  // In large print, the words round a board can take all of its room. The preflight then warns.
  const cell = Math.max(fitting, 0.01)
  const overhang = fixed + border * cell
  const [x, y] = [room.x + overhang, room.y + overhang]
  const size = { width: room.width - 2 * overhang, height: cell * grid.height }
  return { item, overhang, labelSize, x, y, ...size }
}

export const placedInSquare = (item: Item, side: number, x = 0, y = 0): Placed =>
  placed(item, { x, y, width: side, height: side })

/** The side of the square in which `placed` gives a puzzle cells of this size. */
export function sideFor(puzzle: Puzzle, cellSize: number): number {
  const { width, height } = gridOf(puzzle)
  const cells = Math.max(width, height) + 2 * borderOf(puzzle)
  return cells * cellSize + 2 * (rulesOf(puzzle).print.overhang ?? 0)
}

/** A board that is no part of the pack. */
export const looseItem = (puzzle: Puzzle, solution?: Item['solution']): Item => ({
  ...UNPROVED,
  index: 0,
  number: 0,
  puzzle,
  solution,
})

/** The half of an answer that is nearest to the top left corner. */
function begun(grid: Grid, values: Values): Values {
  const depthOf = (cell: number) => rowOf(grid, cell) + columnOf(grid, cell)
  const filled = cellsOf(grid)
    .filter((cell) => values[cell])
    .sort((a, b) => depthOf(a) - depthOf(b))
  const shown = new Set(filled.slice(0, Math.ceil(filled.length / 2)))
  return values.map((value, cell) => (shown.has(cell) ? value : 0))
}

function fillingFor({ puzzle, solution }: Item, showing: Showing): Filling | undefined {
  if (typeof showing === 'object') return showing.filling
  if (showing === 'puzzle' || !solution) return undefined
  const values = rulesOf(puzzle).values(puzzle, solution)
  return { values: showing === 'begun' ? begun(gridOf(puzzle), values) : values }
}

/** Outside any clues in the margin. Where cells are small, only some are numbered. */
function drawCoordinates({ pen, grid, cellSize }: Scene, { overhang, item }: Placed, size: number) {
  // Bare numbers would be taken for clues.
  const [r, c] = borderOf(item.puzzle) > 0 ? 'rc' : ['', '']
  const every = [1, 2, 5].find((count) => count * cellSize >= (c ? 2 : 1.4) * size) ?? 10
  const numbered = (count: number) => range(count, 1).filter((number) => number % every === 0)
  const out = LABEL_ROOM * size - overhang - 0.4 * size
  const type = { size, colour: GREY }
  for (const column of numbered(grid.width))
    write(pen, c + column, (column - 0.5) * cellSize, out, { ...type, align: 'center' })
  for (const row of numbered(grid.height))
    write(pen, r + row, out, (row - 0.5) * cellSize + 0.36 * size, { ...type, align: 'right' })
}

/** The board alone, in opaque inks. */
export function printBoard(pen: Pen, style: PrintStyle, board: Placed, showing: Showing): void {
  const { item, x, y, width } = board
  const { monochrome, greys } = style
  const puzzle = posed(item)
  const rules = rulesOf(puzzle)
  const cellSize = cellSizeOf(board)
  const isAnswerKey = showing === 'answer'
  const isUntinted = rules.print.isUntinted?.(puzzle)
  const isPainted = (monochrome ? greys : !isUntinted) && rules.paint?.(puzzle)
  const scene = sceneFor(monochrome ? pen : flattened(pen), puzzle, cellSize, {
    monochrome,
    greys,
    isUntinted,
    gridInk: isPainted ? GRID_ON_PAINT : undefined,
    thinLine: thinnestLine,
    thickLine: clamp(cellSize / 13, (isAnswerKey ? 1.5 : 2) * thinnestLine, 4.5 * thinnestLine),
    margin: 1.4 * (board.overhang - LABEL_ROOM * (board.labelSize ?? 0)),
    smallestType: smallestTypeOf(style),
    isAnswerKey,
  })
  pen.save()
  pen.translate(x + (width - cellSize * scene.grid.width) / 2, y)
  drawBoard(scene, puzzle, fillingFor(item, showing))
  if (typeof showing === 'object') showing.over(scene)
  if (board.labelSize) drawCoordinates(scene, board, board.labelSize)
  pen.restore()
}

/** The smallest cell in which a kind's answer can be read. */
export const smallestCellOf = (puzzle: Puzzle, style: Pick<PrintStyle, 'largePrint'>): number =>
  (rulesOf(puzzle).print.smallestCell * smallestTypeOf(style)) / PRINT_RULES.smallestType

/** So small that all type has grown to the greatest share of its cell that it can take. */
const TRIAL_CELL = 8

const legibleCells = memoizeWeakly((puzzle: Puzzle) =>
  memoize((largePrint: boolean) => {
    const style = { monochrome: false, greys: false, largePrint }
    const trial = placedInSquare(looseItem(puzzle), sideFor(puzzle, TRIAL_CELL))
    const { smallestType } = measure((pen) => printBoard(pen, style, trial, 'puzzle'))
    // A font's size is rounded to hundredths.
    const forType = (TRIAL_CELL * smallestTypeOf(style)) / (smallestType - 0.005)
    return Math.max(forType, smallestCellOf(puzzle, style))
  }),
)

/** The smallest cell in which every clue of this puzzle is large enough to print. */
export const legibleCellOf = (puzzle: Puzzle, { largePrint }: PrintStyle): number =>
  legibleCells(puzzle)(largePrint)
