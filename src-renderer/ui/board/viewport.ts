import { cellAt, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { clamp, range } from '@shared/base/lists'

/** What the user has done to the view. The centre is in cells. */
export interface Camera {
  zoom: number
  centre?: { x: number; y: number }
}

/** A board's place in its canvas, in whole device pixels so that every line is crisp. */
export interface Viewport {
  grid: Grid
  width: number
  height: number
  cellSize: number
  left: number
  top: number
  margin: number
  maxZoom: number
}

const LARGEST_CELL = 104
/** Rounding smaller cells down would waste much of the canvas. */
const SMALLEST_ROUNDED_CELL = 7
/** The paper around a board, which sets its frame off from a dark backdrop. */
const MARGIN = 12

/** `border` is the room for clues round the frame, in cells. */
export function viewportOf(
  grid: Grid,
  camera: Camera,
  canvas: { width: number; height: number; density: number },
  border = 0,
): Viewport {
  const { width, height, density } = canvas
  const edge = MARGIN * density
  const largest = LARGEST_CELL * density
  const fit = Math.min(
    (width - 2 * edge) / (grid.width + 2 * border),
    (height - 2 * edge) / (grid.height + 2 * border),
    largest,
  )
  const wanted = clamp(fit * camera.zoom, 1, largest)
  const cellSize = wanted < SMALLEST_ROUNDED_CELL ? wanted : Math.floor(wanted)
  const margin = edge + Math.floor(border * cellSize)
  const offset = (room: number, cells: number, centre = cells / 2) => {
    const spare = room - cells * cellSize
    if (spare >= 2 * margin) return Math.round(spare / 2)
    return Math.round(clamp(room / 2 - centre * cellSize, spare - margin, margin))
  }
  return {
    grid,
    width,
    height,
    cellSize,
    left: offset(width, grid.width, camera.centre?.x),
    top: offset(height, grid.height, camera.centre?.y),
    margin,
    maxZoom: largest / Math.max(fit, 1),
  }
}

/** The part of the viewport that the board and its margin cover. */
export function paperOf({ grid, width, height, left, top, cellSize, margin }: Viewport) {
  const span = (offset: number, cells: number, room: number) => {
    const [from, to] = [offset - margin, offset + cells * cellSize + margin].map((edge) =>
      clamp(Math.round(edge), 0, room),
    )
    return [from, to - from]
  }
  const [across, down] = [span(left, grid.width, width), span(top, grid.height, height)]
  return { left: across[0], width: across[1], top: down[0], height: down[1] }
}

export const cellUnder = ({ grid, left, top, cellSize }: Viewport, x: number, y: number) =>
  cellAt(grid, Math.floor((y - top) / cellSize), Math.floor((x - left) / cellSize))

/** In cells from the board's top left corner. */
export const placeUnder = ({ left, top, cellSize }: Viewport, x: number, y: number) => ({
  x: (x - left) / cellSize,
  y: (y - top) / cellSize,
})

/** The cell itself, or for a place in the margin the one that is next to it. */
export function cellNear(viewport: Viewport, x: number, y: number): number | null {
  const { grid } = viewport
  const place = placeUnder(viewport, x, y)
  const within = (at: number, cells: number) =>
    Math.floor(at >= -1 && at < cells + 1 ? clamp(at, 0, cells - 1) : -1)
  return cellAt(grid, within(place.y, grid.height), within(place.x, grid.width))
}

/** How far from a cell's middle, across plus down, its corners begin. */
const CORNER = 0.62

export function isNearCorner({ left, top, cellSize }: Viewport, x: number, y: number): boolean {
  const offCentre = (length: number) =>
    Math.abs(length / cellSize - Math.floor(length / cellSize) - 0.5)
  return offCentre(x - left) + offCentre(y - top) > CORNER
}

export function visibleCells({ grid, width, height, left, top, cellSize }: Viewport): number[] {
  const span = (offset: number, room: number, cells: number) => {
    const first = Math.max(0, Math.floor(-offset / cellSize) - 1)
    return range(Math.min(cells, Math.ceil((room - offset) / cellSize) + 1) - first, first)
  }
  const columns = span(left, width, grid.width)
  return span(top, height, grid.height).flatMap((row) => columns.map((c) => row * grid.width + c))
}

export function panned(camera: Camera, viewport: Viewport, dx: number, dy: number): Camera {
  const { width, height, left, top, cellSize } = viewport
  const centre = { x: (width / 2 - left - dx) / cellSize, y: (height / 2 - top - dy) / cellSize }
  return { ...camera, centre }
}

/** Keeps whatever is at (x, y) where it is. */
export function zoomed(
  camera: Camera,
  viewport: Viewport,
  factor: number,
  x = viewport.width / 2,
  y = viewport.height / 2,
): Camera {
  const { width, height, left, top, cellSize, maxZoom } = viewport
  const zoom = clamp(camera.zoom * factor, 1, maxZoom)
  const newSize = (cellSize * zoom) / camera.zoom
  const centre = {
    x: (x - left) / cellSize + (width / 2 - x) / newSize,
    y: (y - top) / cellSize + (height / 2 - y) / newSize,
  }
  return { zoom, centre }
}

export function revealing(camera: Camera, viewport: Viewport, cell: number): Camera {
  const { grid, width, height, left, top, cellSize } = viewport
  const shift = (start: number, room: number) => clamp(start, cellSize, room - 2 * cellSize) - start
  const dx = shift(left + columnOf(grid, cell) * cellSize, width)
  const dy = shift(top + rowOf(grid, cell) * cellSize, height)
  return camera.zoom > 1 && (dx || dy) ? panned(camera, viewport, dx, dy) : camera
}
