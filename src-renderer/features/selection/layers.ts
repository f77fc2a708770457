import { cellsOf, piecesOf, type Grid } from '@shared/base/grid'
import { ascending, distinct, range, sameList } from '@shared/base/lists'
import { coloursOf, keptOf, patternOf, withDesign } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import type { Cage } from '@shared/constraints/cage/cage'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { KindEditor, Line } from '@renderer/families/editor'
import type { Clip } from './clip'
import { cluedAmong, cluedBut, cluedOver } from './clued'

/* Takes clips out of puzzles and puts them in. Here a clip has the grid of the whole board. */

type Editor = KindEditor<Puzzle>

const within =
  (chosen: ReadonlySet<number>) =>
  ({ cells }: { cells: number[] }) =>
    cells.every((cell) => chosen.has(cell))

/** Lays cages over others. One that loses cells loses its clue, and becomes several if it falls apart. */
export function cagesOver(grid: Grid, under: Cage[], cages: Cage[]): Cage[] {
  const covered = new Set(cages.flatMap(({ cells }) => cells))
  const others = under.flatMap((cage) => {
    const rest = cage.cells.filter((cell) => !covered.has(cell))
    if (rest.length === cage.cells.length) return cage
    return piecesOf(grid, rest).map((piece) => ({ ...cage, cells: ascending(piece), target: null }))
  })
  return [...others, ...cages].sort((a, b) => a.cells[0] - b.cells[0])
}

/** Cages, lines and the clues of rows and columns come only if all their cells do. */
export function clipOf(editor: Editor, puzzle: Puzzle, cells: number[]): Clip {
  const [grid, chosen] = [gridOf(puzzle), new Set(cells)]
  const masked = <T>(values: readonly T[] | undefined, blank: T) =>
    cellsOf(grid).map((cell) => (values && chosen.has(cell) ? values[cell] : blank))
  const regions = masked(editor.regionLayer?.(puzzle)?.read(puzzle), null)
  const present = [...regionCells(regions).keys()]
  return {
    ...grid,
    cells,
    regions,
    givenType: editor.givenLayer?.type,
    givens: masked(editor.givenLayer?.read(puzzle), 0),
    ...cluedAmong(grid, editor.clueLayer?.read(puzzle) ?? {}, chosen),
    cages: editor.cageLayer?.read(puzzle).filter(within(chosen)) ?? [],
    lines: editor.lineLayer?.read(puzzle).filter(within(chosen)) ?? [],
    locked: (puzzle.locked ?? []).filter((cell) => chosen.has(cell)),
    pattern: patternOf(puzzle, grid).filter((cell) => chosen.has(cell)),
    colours: Object.fromEntries(present.map((region) => [region, coloursOf(puzzle)[region]])),
    kept: keptOf(puzzle).filter((region) => present.includes(region)),
  }
}

/** Leaves alone a key whose list does not change, since it may hold a value of another shape. */
function withList(
  puzzle: Puzzle,
  key: 'locked' | 'pattern' | 'kept',
  old: readonly number[],
  list: number[],
): Puzzle {
  return old.length + list.length === 0
    ? puzzle
    : withDesign(puzzle, key, ascending(distinct(list)))
}

function withMarks(puzzle: Puzzle, cleared: ReadonlySet<number>, added?: Clip): Puzzle {
  const marks = { locked: puzzle.locked ?? [], pattern: patternOf(puzzle, gridOf(puzzle)) }
  return (['locked', 'pattern'] as const).reduce((marked, key) => {
    const staying = marks[key].filter((cell) => !cleared.has(cell))
    return withList(marked, key, marks[key], [...staying, ...(added?.[key] ?? [])])
  }, puzzle)
}

/** A region that has left the board is kept no longer, or the next to take its number would be. */
function withRegions(
  editor: Editor,
  puzzle: Puzzle,
  regionAt: (old: number | null, cell: number) => number | null,
  kept: number[] = [],
): Puzzle {
  const layer = editor.regionLayer?.(puzzle)
  if (!layer) return puzzle
  const regions = layer.read(puzzle).map(regionAt)
  const staying = [...keptOf(puzzle), ...kept].filter((region) => regions.includes(region))
  return withList(layer.write(puzzle, regions), 'kept', keptOf(puzzle), staying)
}

/** The puzzle without what `clipOf` takes from these cells. */
export function withoutClip(editor: Editor, puzzle: Puzzle, cells: number[]): Puzzle {
  const { givenLayer, clueLayer, cageLayer, lineLayer } = editor
  const chosen = new Set(cells)
  const stays = (shape: { cells: number[] }) => !within(chosen)(shape)
  const lifted = clueLayer && cluedBut(gridOf(puzzle), clueLayer.read(puzzle), chosen)
  let rest = withRegions(editor, lifted ? clueLayer.write(puzzle, lifted) : puzzle, (old, cell) =>
    chosen.has(cell) ? null : old,
  )
  const givenAt = (old: number, cell: number) => (chosen.has(cell) ? 0 : old)
  rest = givenLayer?.write(rest, givenLayer.read(rest).map(givenAt)) ?? rest
  rest = cageLayer?.write(rest, cageLayer.read(rest).filter(stays)) ?? rest
  rest = lineLayer?.write(rest, lineLayer.read(rest).filter(stays)) ?? rest
  return withMarks(rest, chosen)
}

/** A painted cell covers the givens and marks under it. They show through any other. */
export function withClip(editor: Editor, puzzle: Puzzle, clip: Clip): Puzzle {
  const { givenLayer, clueLayer, cageLayer, lineLayer } = editor
  const painted = new Set(clip.cells.filter((cell) => clip.regions[cell] !== null))
  let next = clueLayer?.write(puzzle, cluedOver(clueLayer.read(puzzle), clip, painted)) ?? puzzle
  next = withRegions(editor, next, (old, cell) => clip.regions[cell] ?? old, clip.kept)
  const givenAt = (old: number, cell: number) => clip.givens[cell] || (painted.has(cell) ? 0 : old)
  next = givenLayer?.write(next, givenLayer.read(next).map(givenAt)) ?? next
  if (cageLayer && clip.cages.length > 0)
    next = cageLayer.write(next, cagesOver(clip, cageLayer.read(next), clip.cages))
  const showsThrough = (old: Line) =>
    !clip.lines.some(({ type, cells }) => type === old.type && sameList(cells, old.cells))
  next =
    lineLayer?.write(next, [...lineLayer.read(next).filter(showsThrough), ...clip.lines]) ?? next
  const colours = Object.entries(clip.colours).filter(([, colour]) => colour)
  if (colours.length > 0)
    next = withDesign(next, 'colours', { ...coloursOf(next), ...Object.fromEntries(colours) })
  return withMarks(next, painted, clip)
}

/** A clip from anywhere, cut down to what this puzzle can hold, with region numbers of its own. */
export function adopted(editor: Editor, puzzle: Puzzle, clip: Clip): Clip {
  const { givenLayer, cageLayer, lineLayer } = editor
  const onBoard = editor.regionLayer?.(puzzle)?.read(puzzle)
  const arriving = onBoard ? [...regionCells(clip.regions).keys()] : []
  const taken = new Set([...(onBoard ?? []), ...keptOf(puzzle)])
  const unused = range(taken.size + 2 * arriving.length).filter(
    (region) => !taken.has(region) && !arriving.includes(region),
  )
  const clashing = arriving.filter((region) => taken.has(region))
  const numbers = new Map<number | null, number>(
    arriving.map((region) => [
      region,
      taken.has(region) ? unused[clashing.indexOf(region)] : region,
    ]),
  )
  return {
    ...clip,
    regions: clip.regions.map((region) => numbers.get(region) ?? null),
    colours: Object.fromEntries(
      arriving.map((region) => [numbers.get(region) ?? region, clip.colours[region]]),
    ),
    kept: clip.kept.flatMap((region) => numbers.get(region) ?? []),
    givenType: givenLayer?.type,
    givens: clip.givens.map((given) => (clip.givenType === givenLayer?.type ? given : 0)),
    ...(!editor.clueLayer && cluedAmong(clip, {}, new Set())),
    cages: cageLayer ? clip.cages.map((cage) => cageLayer.adopt(cage)) : [],
    lines: lineLayer ? clip.lines : [],
    pattern: editor.hasGivenClues ? clip.pattern : [],
  }
}
