import { oklabOf, onPaper } from '@shared/base/colour'
import type { Grid } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import { isGrey, isWhite, type Motif, type Piece } from './motif'
import { cellsAlong, distance } from './tracing'

type Line = Omit<Motif, 'form'>

const endsOf = ({ cells }: Line) => [cells[0], cells[cells.length - 1]]

/** One line may be drawn in several strokes, which meet end to end. */
function joined(lines: Line[]): Line[] {
  for (const [end, meeting] of groupBy(
    lines.flatMap((line) => endsOf(line).map((end) => ({ line, end }))),
    ({ end }) => end,
  )) {
    if (meeting.length !== 2 || meeting[0].line === meeting[1].line) continue
    const [a, b] = meeting.map(({ line }) => line)
    const from = ({ cells }: Line) => (cells[0] === end ? cells : cells.toReversed())
    const whole = {
      ...a,
      cells: [...from(a).toReversed(), ...from(b).slice(1)],
      parts: [...a.parts, ...b.parts],
      strokes: [a, b].flatMap(({ cells, strokes = [cells] }) => strokes),
    }
    return joined([...lines.filter((line) => line !== a && line !== b), whole])
  }
  return lines
}

/** The way from a root to each tip, along lines that start on it or branch from one that does. Then the lines that do neither. */
function grownFrom(roots: Line[], lines: Line[], form: Motif['form']): [Motif[], Line[]] {
  const trunks = [...roots]
  const left = new Set(lines)
  for (const trunk of trunks) {
    const isRoot = roots.includes(trunk)
    for (const line of left) {
      const forks = form === 'arrow' ? [line.cells[0]] : isRoot ? line.cells : endsOf(line)
      const fork = forks.find((cell) => trunk.cells.includes(cell))
      if (fork === undefined) continue
      left.delete(line)
      const at = line.cells.indexOf(fork)
      const stem = isRoot ? trunk.cells : trunk.cells.slice(0, trunk.cells.indexOf(fork) + 1)
      for (const branch of [line.cells.slice(at + 1), line.cells.slice(0, at).reverse()].filter(
        ({ length }) => length > 0,
      ))
        trunks.push({
          ...line,
          pill: trunk.pill,
          cells: [...stem, ...branch.filter((cell) => !isRoot || !stem.includes(cell))],
          parts: [...trunk.parts, ...line.parts],
        })
    }
  }
  return [
    trunks.slice(roots.length).map((each) => ({ ...each, form, colour: undefined })),
    [...left],
  ]
}

function areAlike(a = '#ffffff', b = '#ffffff'): boolean {
  const [p, q] = [oklabOf(a), oklabOf(b)]
  return Math.hypot((p.l - q.l) / 2, p.a - q.a, p.b - q.b) < 0.06 && isWhite(a) === isWhite(b)
}

/** Cut at each circle. Nothing, unless it ends in two. */
function betweenCircles({ cells, parts }: Line, rings: Line[]): Motif[] {
  const stops = cells.flatMap((cell, at) =>
    rings
      .filter((ring) => ring.cells[0] === cell)
      .slice(0, 1)
      .map((ring) => ({ at, ring })),
  )
  if (stops[0]?.at !== 0 || stops[stops.length - 1].at !== cells.length - 1) return []
  return stops.slice(1).map(({ at, ring }, i) => ({
    form: 'between',
    cells: cells.slice(stops[i].at, at + 1),
    parts: [...parts, ...ring.parts, ...stops[i].ring.parts],
  }))
}

export function lineMotifs(grid: Grid, pieces: Piece[]): Motif[] {
  const traced = pieces.map((piece) => ({
    piece,
    cells: cellsAlong(grid, piece.points),
    parts: [piece.part],
  }))
  const strokes = traced.filter(
    ({ piece }) =>
      !piece.radius && !piece.fill && piece.text === undefined && !isWhite(piece.colour),
  )
  const rounds = traced.filter(
    ({ piece, cells }) =>
      piece.radius &&
      cells.length > 0 &&
      cellsAlong(grid, [piece.middle]).length + cells.length > 1,
  )
  const large = rounds.filter(({ piece }) => (piece.radius ?? 0) > 0.27)
  const rings = large
    .filter(({ piece }) => piece.colour && !areAlike(piece.colour, piece.fill))
    .map(({ cells, parts }) => ({
      cells: cells.toSorted((a, b) => a - b),
      parts,
      pill: cells.length,
    }))
  const lines = strokes.filter(({ cells }) => cells.length > 1)
  const plain = ({ cells, parts }: Line): Line => ({ cells, parts })
  // An arrow may be drawn whole, or as a line with a head at its end.
  const heads = strokes.filter(({ piece, cells }) => piece.head && cells.length === 1)
  const shafts = lines.flatMap((line) => {
    const head = heads.find(({ cells }) => cells[0] === line.cells.at(-1))
    return line.piece.head || head
      ? { cells: line.cells, parts: [...line.parts, ...(head?.parts ?? [])] }
      : []
  })
  const [grown] = grownFrom(rings, shafts, 'arrow')
  const drawn = new Set(grown.flatMap(({ parts }) => parts))
  const strays = strokes.filter(
    ({ piece }) => piece.head && piece.side > 1 && !drawn.has(piece.part),
  )
  // Where some arrows of a colour go their own way, the rest are no sums either.
  const arrows = grown.filter(
    ({ parts }) =>
      !strays.some(({ piece }) =>
        parts.some(({ figure }) => figure?.head && figure.colour === piece.colour),
      ),
  )
  const others = lines.filter(({ parts }) => !shafts.some((shaft) => shaft.parts[0] === parts[0]))

  const coloured = [...groupBy(others, ({ piece }) => onPaper(piece.colour ?? ''))].flatMap(
    ([colour, alike]) => {
      const isOwn = ({ piece, cells }: (typeof rounds)[number]) =>
        cells.length === 1 && areAlike(piece.fill, colour)
      const [bulbs, rest] = grownFrom(large.filter(isOwn).map(plain), alike.map(plain), 'bulb')
      const betweens = rest.map((line) => betweenCircles(line, rings))
      if (isGrey(colour) && betweens.every(({ length }) => length > 0))
        return [...bulbs, ...betweens.flat()]
      const spots = rounds.filter((round) => isOwn(round) && !large.includes(round))
      const withSpots = ({ cells, parts, strokes }: Line): Motif => ({
        form: 'line',
        strokes,
        colour,
        cells,
        parts: [
          ...parts,
          ...spots.filter((spot) => cells.includes(spot.cells[0])).flatMap((spot) => spot.parts),
        ],
      })
      return [...bulbs, ...joined(rest).map(withSpots)]
    },
  )

  const diagonals = strokes.flatMap(({ piece: { points, middle, side }, parts }): Motif[] => {
    const [first, last] = [points[0], points[points.length - 1]]
    const isAcross =
      side > grid.width - 0.3 &&
      distance(first, last) > 1.4 * side &&
      distance(middle, [grid.width / 2, grid.height / 2]) < 0.1
    return isAcross
      ? [
          {
            form: 'diagonal',
            cells: [first[0] < last[0] === first[1] < last[1] ? 0 : grid.width - 1],
            parts,
          },
        ]
      : []
  })
  return [
    ...diagonals,
    ...arrows,
    ...coloured.filter(({ parts }) => !diagonals.some((each) => each.parts[0] === parts[0])),
  ]
}
