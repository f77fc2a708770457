import * as v from 'valibot'
import { groupBy } from '@shared/base/lists'
import { decorationsOf, type Decoration } from '@shared/board/decorations'
import { constraintRules, isOwn, type Constraint, type OwnConstraint } from '@shared/constraints'
import { constraintList } from '@shared/constraints/lists'
import { markedSteps } from '@shared/constraints/neighbours'
import { DECORATION_COLOURS, lookOf } from '@shared/draw/decorations'
import { nameOfCell } from './fpuzzles-schema'

/*
 * Decorations, and constraints of the setter's own, go as the drawings of f-puzzles. A copy in
 * `metadata` is what Regent reads back.
 */

export interface Drawings {
  decorations: readonly Decoration[]
  own: OwnConstraint[]
}

const NONE: Drawings = { decorations: [], own: [] }

function lookAlikesOf(own: OwnConstraint): Decoration[] {
  const [{ shape, own: rule }, colour] = [constraintRules(own), DECORATION_COLOURS.orange]
  return [
    ...(shape === 'line' ? [{ type: 'line' as const, cells: own.cells, colour }] : []),
    ...markedSteps(own.cells).flatMap((step): Decoration[] => [
      { type: 'circle', cells: [...step], colour },
      { type: 'text', cells: [...step], text: rule?.mark(own) },
    ]),
  ]
}

type Keys = Record<string, unknown>

const CLEAR = '#FFFFFF00'

function drawingOf(size: number, decoration: Decoration): [key: string, drawing: Keys][] {
  const { type, text } = decoration
  const { ink, size: side } = lookOf(decoration)
  const cells = decoration.cells.map((cell) => nameOfCell(size, cell))
  if (type === 'shade') return []
  if (type === 'line') return [['line', { lines: [cells], outlineC: ink, width: 2 * side }]]
  if (type === 'text') return [['text', { cells, value: text ?? '', fontC: ink, size: 1.6 * side }]]
  const baseC = cells.length > 1 ? '#FFFFFF' : CLEAR
  const shape = { cells, baseC, outlineC: ink, fontC: ink, width: side, height: side }
  if (type === 'circle') return [['circle', shape]]
  return [['rectangle', { ...shape, ...(type === 'diamond' && { angle: 45 }) }]]
}

const drawingsOf = (size: number, { decorations, own }: Drawings) =>
  groupBy(
    [...own.flatMap(lookAlikesOf), ...decorations].flatMap((each) => drawingOf(size, each)),
    ([key]) => key,
  )

const shadeAt = (decorations: readonly Decoration[], cell: number) => {
  const shade = decorations.findLast(({ type, cells }) => type === 'shade' && cells.includes(cell))
  return shade && lookOf(shade).ink
}

interface File extends Keys {
  size: number
  grid: Keys[][]
  metadata?: Keys
}

const withCells = (file: File, change: (keys: Keys, cell: number) => Keys) =>
  file.grid.map((row, r) => row.map((keys, c) => change(keys, r * file.size + c)))

export function withDrawings(file: File, drawings: Drawings): File {
  const { decorations, own } = drawings
  if (decorations.length + own.length === 0) return file
  const drawn: File = {
    ...file,
    grid: withCells(file, (keys, cell) => ({ ...keys, c: shadeAt(decorations, cell) })),
    metadata: { ...file.metadata, decorations, own },
  }
  for (const [key, added] of drawingsOf(file.size, drawings))
    drawn[key] = [file[key] ?? [], added.map(([, drawing]) => drawing)].flat()
  return drawn
}

/** The reverse. If the drawings are no longer those of the copy, they all stay as they are. */
export function withDrawingsTaken<F extends File>(file: F): [F, Drawings] {
  const { own: copied } = file.metadata ?? {}
  const decorations = decorationsOf(file.metadata ?? {})
  const drawings = {
    decorations,
    own: v.is(constraintList, copied) ? (copied as Constraint[]).filter(isOwn) : [],
  }
  const lacksShade = ({ c }: Keys, cell: number) => (shadeAt(decorations, cell) ?? c) !== c
  if (file.grid.flat().some(lacksShade)) return [file, NONE]
  const rest: File = {
    ...file,
    grid: withCells(file, ({ c, ...keys }, cell) =>
      c === shadeAt(decorations, cell) ? keys : { ...keys, c },
    ),
  }
  for (const [key, added] of drawingsOf(file.size, drawings)) {
    const all = [file[key] ?? []].flat()
    const wanted = added.map(([, drawing]) => drawing)
    if (JSON.stringify(all.slice(-added.length)) !== JSON.stringify(wanted)) return [file, NONE]
    rest[key] = all.slice(0, -added.length)
  }
  return [rest as F, drawings]
}
