import { groupBy } from '@shared/base/lists'
import { decorationsOf, type Decoration } from '@shared/board/decorations'
import { lookOf } from '@shared/draw/decorations'
import { nameOfCell } from './fpuzzles-schema'

/* Decorations go as the drawings of f-puzzles. A copy in `metadata` is what Regent reads back. */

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

const drawingsOf = (size: number, decorations: readonly Decoration[]) =>
  groupBy(
    decorations.flatMap((each) => drawingOf(size, each)),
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

export function withDecorationsDrawn(file: File, decorations: readonly Decoration[]): File {
  if (decorations.length === 0) return file
  const drawn: File = {
    ...file,
    grid: withCells(file, (keys, cell) => ({ ...keys, c: shadeAt(decorations, cell) })),
    metadata: { ...file.metadata, decorations },
  }
  for (const [key, own] of drawingsOf(file.size, decorations))
    drawn[key] = [file[key] ?? [], own.map(([, drawing]) => drawing)].flat()
  return drawn
}

/** The reverse. If the drawings are no longer those of the copy, they all stay as they are. */
export function withDecorationsTaken<F extends File>(file: F): [F, readonly Decoration[]] {
  const decorations = decorationsOf(file.metadata ?? {})
  if (decorations.length === 0) return [file, []]
  const rest: File = {
    ...file,
    grid: withCells(file, ({ c, ...keys }, cell) =>
      c === shadeAt(decorations, cell) ? keys : { ...keys, c },
    ),
  }
  for (const [key, own] of drawingsOf(file.size, decorations)) {
    const all = [file[key] ?? []].flat()
    const wanted = own.map(([, drawing]) => drawing)
    if (JSON.stringify(all.slice(-own.length)) !== JSON.stringify(wanted)) return [file, []]
    rest[key] = all.slice(0, -own.length)
  }
  return [rest as F, decorations]
}
