import { ascending, distinct, range, sameList } from '@shared/base/lists'
import { symmetryOf } from '@shared/board/design'
import { imagesOf, orbitOf, type Image } from '@shared/board/symmetry'
import { cageAt } from '@shared/constraints/cage/cage'
import type { Press, Stroke, Tool, ToolState } from '@shared/input/tool'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { KindEditor, Line } from '@renderer/families/editor'
import { overlapsImage, paintedWithPartners, periodOf } from './partner-regions'
import { cagesOver } from '../selection/layers'

export const imagesOn = (puzzle: Puzzle): Image[] =>
  imagesOf(gridOf(puzzle), symmetryOf(puzzle, gridOf(puzzle)))

/** A stroke so far, as it would be with no symmetry. */
interface Drawn {
  editor: KindEditor<Puzzle>
  images: Image[]
  before: Puzzle
  after: Puzzle
  /** The cells entered, from the pressed one on. */
  path: number[]
  /** Null where the stroke erases. */
  region: number | null
}

function repeatRegions({ editor, images, before, after, path, region }: Drawn): Puzzle {
  const layer = editor.regionLayer?.(before) ?? editor.regionLayer?.(after)
  if (!layer) return after
  const [old, now] = [layer.read(before), layer.read(after)]
  const cells = new Set([
    ...path.filter((cell) => now[cell] === region),
    ...range(now.length).filter((cell) => now[cell] !== old[cell]),
  ])
  const regions =
    region === null
      ? old.map((each, cell) => (images.some((image) => cells.has(image[cell])) ? null : each))
      : paintedWithPartners(old, images, cells, region)
  return sameList(regions, now) ? after : layer.write(after, regions)
}

function repeatCages({ editor: { cageLayer }, images, before, after, path }: Drawn): Puzzle {
  const drawn = cageLayer && cageAt(cageLayer.read(after), path[0])
  // A click on a cage only chooses it, for its clue.
  if (!drawn || after === before) return after
  const period = periodOf(images, (move) => overlapsImage(new Set(drawn.cells), images[move]))
  const cages = cageLayer.read(after)
  const repeated = range(period).map((first) => {
    const moves = images.filter((_, move) => move % period === first)
    const cells = ascending(
      distinct(moves.flatMap((image) => drawn.cells.map((cell) => image[cell]))),
    )
    const grown = cageAt(cages, images[first][path[0]])
    const keepsClue = grown?.cells.every((cell) => cells.includes(cell))
    return { ...((keepsClue ? grown : undefined) ?? cageLayer.blank(after)), cells }
  })
  return cageLayer.write(after, cagesOver(gridOf(after), cages, repeated))
}

function repeatLines({ editor: { lineLayer }, images, before, after }: Drawn): Puzzle {
  if (!lineLayer || after === before) return after
  const [old, now] = [lineLayer.read(before), lineLayer.read(after)]
  // Without regard to direction, or a thermometer across the axis would meet its own reverse.
  const keyOf = ({ type, cells }: Line) => `${type} ${ascending(cells).join()}`
  const imagesOfNew = (lines: Line[], known: Line[]) =>
    lines
      .filter((line) => !known.includes(line))
      .flatMap((line) =>
        images.map((image) => ({ ...line, cells: line.cells.map((cell) => image[cell]) })),
      )
  const added = imagesOfNew(now, old)
  const replaced = new Set([...imagesOfNew(old, now), ...added].map(keyOf))
  return lineLayer.write(after, [
    ...now.filter((line) => !replaced.has(keyOf(line))),
    ...added.filter((line, i) => added.findIndex((other) => keyOf(other) === keyOf(line)) === i),
  ])
}

const REPEATERS = { regions: repeatRegions, cages: repeatCages, lines: repeatLines }

/** A tool's stroke, repeated as the puzzle's symmetry asks. */
export function symmetricStroke(
  editor: KindEditor<Puzzle>,
  tool: Tool<Puzzle>,
  before: Puzzle,
  press: Press,
  toolState: ToolState,
): Stroke<Puzzle> {
  const stroke = tool.start(before, press, toolState)
  const [images, { repeats }] = [imagesOn(before), tool]
  if (images.length === 1 || !repeats) return stroke
  const inEveryImage: Stroke<Puzzle> = (puzzle, cell) =>
    orbitOf(images, cell).reduce((edited, each) => stroke(edited, each), puzzle)
  if (repeats === 'cells' || (press.secondary && repeats !== 'regions')) return inEveryImage

  // Whether a shape crosses the axis shows only as it grows, so each step starts from `before`.
  const region = press.secondary ? null : toolState.region
  const drawn: Drawn = { editor, images, before, after: before, path: [], region }
  let shown = before
  return (puzzle, cell) => {
    // Something else has changed the board in mid-drag, and must not be overwritten.
    if (puzzle !== shown) return puzzle
    drawn.path.push(cell)
    drawn.after = stroke(drawn.after, cell)
    return (shown = REPEATERS[repeats](drawn))
  }
}
