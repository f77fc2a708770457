import { CornerDownRight, Eraser, LogIn, LogOut, Minus, RotateCw, Route } from '@lucide/svelte'
import { cellBeyond, columnOf, rowOf, SIDES, type Side } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import { BEND, GAP, STRAIGHT, type End, type Pipes } from '@shared/kinds/pipes/schema'
import {
  opposite,
  shapeJoining,
  SHAPES,
  shapesOf,
  shownShape,
  sideTowards,
  withShapes,
} from '@shared/kinds/pipes/shapes'
import type { EditorTool } from '@renderer/families/editor'
import type { Icon } from '@renderer/ui/widgets/icon'

export function withTile(puzzle: Pipes, cell: number, tile: string): Pipes {
  const { tiles } = puzzle
  if (tiles[cell] === tile) return puzzle
  return { ...puzzle, tiles: tiles.slice(0, cell) + tile + tiles.slice(cell + 1) }
}

const tileTool = (
  tile: string,
  label: string,
  key: string,
  icon: Icon,
  hint: string,
): EditorTool<Pipes> => ({
  id: label.toLowerCase(),
  label,
  key,
  icon,
  hint,
  start:
    (_, { secondary }) =>
    (puzzle, cell) =>
      withTile(puzzle, cell, secondary ? GAP : tile),
})

export const straight = tileTool(STRAIGHT, 'Straight', 'I', Minus, 'Drag to lay straights.')
export const bend = tileTool(BEND, 'Bend', 'L', CornerDownRight, 'Drag to lay bends.')
export const gap = tileTool(GAP, 'Gap', 'E', Eraser, 'Drag to take tiles away.')

/** Where the loose end of a drawn route should point: at the source, the drain or a waiting pipe. */
function looseSide(puzzle: Pipes, cell: number, taken: Side): Side {
  const end = [puzzle.source, puzzle.drain].find((each) => each.cell === cell)
  const isWaiting = (side: Side) => {
    const beyond = cellBeyond(puzzle, cell, side)
    return beyond !== null && SHAPES[shownShape(puzzle, beyond)].includes(opposite(side))
  }
  const joined = SHAPES[shownShape(puzzle, cell)].find((side) => side !== taken && isWaiting(side))
  return end?.side ?? joined ?? opposite(taken)
}

export const route: EditorTool<Pipes> = {
  id: 'route',
  label: 'Route',
  key: 'R',
  icon: Route,
  hint: 'Drag a route and its tiles are laid. Back up to take them away.',
  start(pressed, press, toolState) {
    if (press.secondary) return gap.start(pressed, press, toolState)
    let walk: number[] = []
    return (puzzle, cell) => {
      const last = walk.at(-1)
      if (walk.includes(cell)) walk = walk.slice(0, walk.indexOf(cell) + 1)
      else if (last === undefined || SIDES.some((side) => cellBeyond(pressed, last, side) === cell))
        walk.push(cell)
      else return puzzle
      if (walk.length < 2) return pressed
      const shapes = walk.map((at, i): [number, number] => {
        const beside = [walk[i - 1], walk[i + 1]].filter((next) => next !== undefined)
        const [a, b = looseSide(pressed, at, a)] = beside.map((next) =>
          sideTowards(pressed, at, next),
        )
        return [at, shapeJoining(a, b)]
      })
      return withShapes(pressed, shapes)
    }
  },
}

export const turn: EditorTool<Pipes> = {
  id: 'turn',
  label: 'Turn',
  key: 'T',
  icon: RotateCw,
  hint: 'Click to turn how a tile is shown at the start.',
  start:
    (_, { secondary }) =>
    (puzzle, cell) => {
      const shapes = shapesOf(puzzle.tiles[cell])
      const next = shapes.at(
        (shapes.indexOf(shownShape(puzzle, cell)) + (secondary ? -1 : 1)) % shapes.length,
      )
      return next ? withShapes(puzzle, [[cell, next]]) : puzzle
    },
}

/** The nearest place on the border. Choosing the place that an end has already tries the next nearest. */
function placeNear(puzzle: Pipes, cell: number, old: End, other: End): End {
  const { width, height } = puzzle
  const [row, column] = [rowOf(puzzle, cell), columnOf(puzzle, cell)]
  const places: [End, distance: number][] = [
    [{ cell: column, side: 'N' }, row],
    [{ cell: row * width + width - 1, side: 'E' }, width - 1 - column],
    [{ cell: (height - 1) * width + column, side: 'S' }, height - 1 - row],
    [{ cell: row * width, side: 'W' }, column],
  ]
  const is = (a: End, b: End) => a.cell === b.cell && a.side === b.side
  const cost = ([place, distance]: [End, number]) =>
    is(place, other) ? Infinity : distance + (is(place, old) ? 0.5 : 0)
  return cheapest(places, cost)?.[0] ?? old
}

const endTool = (
  name: 'source' | 'drain',
  label: string,
  key: string,
  icon: Icon,
): EditorTool<Pipes> => ({
  id: name,
  label,
  key,
  icon,
  hint: `Click or drag along the border to move the ${name}.`,
  start: (pressed) => (_, cell) => {
    const other = name === 'source' ? pressed.drain : pressed.source
    return { ...pressed, [name]: placeNear(pressed, cell, pressed[name], other) }
  },
})

export const source = endTool('source', 'Source', 'S', LogIn)
export const drain = endTool('drain', 'Drain', 'D', LogOut)
