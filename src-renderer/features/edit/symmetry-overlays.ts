import { symmetryOf } from '@shared/board/design'
import { orbitsOf, type SymmetryName } from '@shared/board/symmetry'
import { PAPER, type Pen } from '@shared/draw/scene'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { KindEditor } from '@renderer/families/editor'
import { disc, marksOverlay, FOCUS_COLOUR, type Overlay } from '@renderer/ui/board/overlays'
import { imagesOn } from './symmetric-stroke'

/** The ends of each axis, as shares of the board's sides. */
const GUIDES: Record<SymmetryName, { axes: number[][]; hasCentre?: boolean }> = {
  rotational: { axes: [], hasCentre: true },
  quarter: {
    axes: [
      [0.5, 0, 0.5, 1],
      [0, 0.5, 1, 0.5],
    ],
    hasCentre: true,
  },
  mirror: { axes: [[0.5, 0, 0.5, 1]] },
  diagonal: { axes: [[0, 0, 1, 1]] },
}

const axesOverlay =
  (symmetry: SymmetryName): Overlay =>
  ({ pen, grid, cellSize, thinLine }) => {
    const [width, height] = [grid.width * cellSize, grid.height * cellSize]
    const { axes, hasCentre } = GUIDES[symmetry]
    // The pale edge keeps a guide in sight on any colour, and on a wall.
    function strokeWithEdge() {
      for (const [colour, lines] of [
        [PAPER, 4],
        [FOCUS_COLOUR, 2],
      ] as const) {
        pen.strokeStyle = colour
        pen.lineWidth = lines * thinLine
        pen.stroke()
      }
    }
    pen.save()
    pen.lineCap = 'round'
    pen.beginPath()
    for (const [x1, y1, x2, y2] of axes) {
      pen.moveTo(x1 * width, y1 * height)
      pen.lineTo(x2 * width, y2 * height)
    }
    pen.setLineDash([6 * thinLine, 8 * thinLine])
    strokeWithEdge()
    if (hasCentre) {
      // Wide enough to go round a digit in the middle cell.
      const radius = cellSize * (grid.width % 2 && grid.height % 2 ? 0.4 : 0.16)
      pen.setLineDash([])
      pen.beginPath()
      pen.arc(width / 2, height / 2, radius, 0, 2 * Math.PI)
      strokeWithEdge()
    }
    pen.restore()
  }

/** The empty cells whose partners hold a given. */
export function cellsLackingGivens(editor: KindEditor<Puzzle>, puzzle: Puzzle): number[] {
  const givens = editor.hasGivenClues && editor.givenLayer?.read(puzzle)
  if (!givens) return []
  return orbitsOf(imagesOn(puzzle))
    .filter((orbit) => orbit.some((cell) => givens[cell]))
    .flatMap((orbit) => orbit.filter((cell) => !givens[cell]))
}

function dashedRing(pen: Pen): void {
  pen.setLineDash([0.088, 0.088])
  pen.lineCap = 'butt'
  disc(0.28)(pen)
}

/** Without the fill, the ring would be lost among the candidates of an ambiguous cell. */
const LACKING = { fill: 'rgba(255, 255, 255, 0.8)', stroke: FOCUS_COLOUR, width: 0.045 }

export function symmetryOverlays(editor: KindEditor<Puzzle>, puzzle: Puzzle): Overlay[] {
  const symmetry = symmetryOf(puzzle, gridOf(puzzle))
  if (!symmetry) return []
  return [
    axesOverlay(symmetry),
    marksOverlay(cellsLackingGivens(editor, puzzle), dashedRing, LACKING),
  ]
}
