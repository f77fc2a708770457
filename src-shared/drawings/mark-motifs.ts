import { onPaper } from '@shared/base/colour'
import { cellAt, type Grid } from '@shared/base/grid'
import { cheapest, groupBy } from '@shared/base/lists'
import { rayFrom, type Step } from '@shared/constraints/margin'
import { placedAt } from '@shared/draw/figures'
import { isWhite, type Motif, type Piece } from './motif'
import { cellsRound, distance, isOn } from './tracing'

const textIn = (pieces: Piece[]) => pieces.flatMap(({ text }) => text?.trim() || []).join(' ')
const partsOf = (pieces: Piece[]) => pieces.map(({ part }) => part)

/** The way that each sign points before it is turned, in degrees clockwise from the right. */
const SIGNS: Record<string, number | undefined> = {
  '>': 0,
  v: 90,
  '∨': 90,
  '<': 180,
  '^': 270,
  '∧': 270,
}

function onEdge(cells: number[], pieces: Piece[]): Motif[] {
  const [text, parts, dot] = [
    textIn(pieces),
    partsOf(pieces),
    pieces.findLast(({ radius }) => radius),
  ]
  if (text === 'X' || text === 'x' || text === 'V')
    return [{ form: text === 'V' ? text : 'X', cells, parts }]
  const way = Object.hasOwn(SIGNS, text) ? SIGNS[text] : undefined
  if (way !== undefined) {
    const [[x, y]] = placedAt(
      [0, 0],
      [[1, 0]],
      way + (pieces.find((each) => each.text)?.angle ?? 0),
    )
    return [{ form: 'sign', cells: x + y > 0 ? cells : cells.toReversed(), parts }]
  }
  return dot && /^\d*$/.test(text)
    ? [{ form: 'dot', colour: onPaper(dot.fill ?? '#ffffff'), cells, text, parts }]
    : []
}

function inCell(cells: number[], pieces: Piece[]): Motif[] {
  return pieces.flatMap(({ radius, points, side, fill, part }): Motif[] => {
    if (!fill || isWhite(fill) || side < 0.5 || points.length !== (radius ? 1 : 5)) return []
    return [
      {
        form: radius ? 'disc' : side > 0.93 ? 'shade' : 'square',
        colour: onPaper(fill),
        cells,
        parts: [part],
      },
    ]
  })
}

/** A number in the margin, with any frame round it and any small arrow by it. */
function outside(grid: Grid, label: Piece, pieces: Piece[]): Motif[] {
  const [column, row] = label.middle.map(Math.floor)
  const ways = pieces
    .filter(({ text, radius, fill }) => text === undefined && !radius && !(fill && isWhite(fill)))
    .map(({ middle }) => [middle[1] - label.middle[1], middle[0] - label.middle[0]])
  const slant = ways.find((way) => way.every((part) => Math.abs(part) > 0.12))?.map(Math.sign)
  const inwards = (at: number, length: number) => (at < 0 ? 1 : at >= length ? -1 : 0)
  const [down, across] = slant ?? [inwards(row, grid.height), inwards(column, grid.width)]
  const first = cellAt(grid, row + down, column + across)
  const text = textIn([label])
  if (first === null || !/^\d+$/.test(text)) return []
  const step: Step = [down, across]
  return [
    {
      form: down && across ? 'pointed' : 'outside',
      cells: rayFrom(grid, first, step),
      text,
      parts: partsOf(pieces),
    },
  ]
}

/** The clues that are marks: in a cell, on an edge or a corner, or in the margin. */
export function markMotifs(grid: Grid, pieces: Piece[]): Motif[] {
  const small = pieces.filter(({ side }) => side < 1.1)
  const inMargin = small.filter(({ middle }) => !isOn(grid, middle))
  const labels = inMargin.filter(({ text }) => text?.trim())
  const nearest = ({ middle }: Piece) =>
    cheapest(
      labels.filter((label) => distance(label.middle, middle) < 0.75),
      (label) => distance(label.middle, middle),
    )
  const circles = small.filter(
    ({ radius = 0, middle }) => radius > 0.2 && cellsRound(grid, middle).length === 4,
  )
  const corners = circles.map((circle): Motif => {
    const all = small.filter(
      (each) => each === circle || (each.text && distance(each.middle, circle.middle) < 0.36),
    )
    return {
      form: 'corner',
      cells: cellsRound(grid, circle.middle),
      text: textIn(all),
      parts: partsOf(all),
    }
  })
  const placed = [
    ...groupBy(small, ({ middle }) => String(cellsRound(grid, middle))).values(),
  ].flatMap((alike) => {
    const cells = cellsRound(grid, alike[0].middle)
    return cells.length === 1
      ? inCell(cells, alike)
      : cells.length === 2
        ? onEdge(cells, alike)
        : []
  })
  return [
    ...placed,
    ...corners.filter(({ text }) => text),
    ...[...groupBy(inMargin, nearest)].flatMap(([label, alike]) =>
      label ? outside(grid, label, alike) : [],
    ),
  ]
}
