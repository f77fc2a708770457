import { Image } from '@lucide/svelte'
import { columnOf, rowOf } from '@shared/base/grid'
import { clamp } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import type { Drawing } from '@shared/puzzles/picture'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Artwork } from '@shared/stamps/artwork'
import { doc } from '@renderer/document/document.svelte'
import type { EditorTool } from '@renderer/families/editor'
import type { Overlay } from '@renderer/ui/board/overlays'

export interface Tracing {
  image: ImageBitmap
  artwork: Artwork
  /** How many cells its longer side spans. */
  side: number
  /** How far it was dragged from the middle, in cells. */
  down: number
  across: number
  opacity: number
}

/** The pictures that lie under boards. They are no part of a puzzle, so nothing can export them. */
class Tracings {
  private byEntry = $state.raw<Record<number, Tracing | undefined>>({})

  readonly current = $derived(doc.entry && this.byEntry[doc.entry.id])

  lay({ artwork }: Drawing, image: ImageBitmap, side: number): void {
    this.set({ image, artwork, side, down: 0, across: 0, opacity: 0.4 })
  }

  adjust(changes: Partial<Tracing>): void {
    if (this.current) this.set({ ...this.current, ...changes })
  }

  remove(): void {
    this.set(undefined)
  }

  private set(tracing: Tracing | undefined): void {
    if (doc.entry) this.byEntry = { ...this.byEntry, [doc.entry.id]: tracing }
  }
}

export const tracings = new Tracings()

export const tracingOverlay =
  ({ image, artwork, side, down, across, opacity }: Tracing): Overlay =>
  ({ pen, grid, cellSize }) => {
    // Overlays are drawn only on the screen's canvas.
    const screen = pen as CanvasRenderingContext2D
    const { crop } = artwork
    const scale = side / Math.max(artwork.width, artwork.height)
    const [width, height] = [artwork.width * scale, artwork.height * scale]
    screen.save()
    screen.scale(cellSize, cellSize)
    screen.beginPath()
    screen.rect(0, 0, grid.width, grid.height)
    screen.clip()
    screen.globalAlpha = opacity
    // Walls and marks stay as dark as they were, so the picture seems to lie under them.
    screen.globalCompositeOperation = 'multiply'
    screen.imageSmoothingEnabled = !artwork.isPixelArt
    screen.drawImage(
      image,
      crop.left * image.width,
      crop.top * image.height,
      crop.width * image.width,
      crop.height * image.height,
      Math.floor((grid.width - width) / 2) + across,
      Math.floor((grid.height - height) / 2) + down,
      width,
      height,
    )
    screen.restore()
  }

export const tracingTool: EditorTool<Puzzle> = {
  id: 'tracing',
  label: 'Traced picture',
  key: 'U',
  icon: Image,
  hint: 'Drag to move the picture. It is never saved or exported.',
  start(pressed, press) {
    const grid = gridOf(pressed)
    const { down = 0, across = 0 } = tracings.current ?? {}
    const within = (shift: number, length: number) => clamp(shift, -length, length)
    return (puzzle, cell) => {
      tracings.adjust({
        down: within(down + rowOf(grid, cell) - rowOf(grid, press.cell), grid.height),
        across: within(across + columnOf(grid, cell) - columnOf(grid, press.cell), grid.width),
      })
      return puzzle
    }
  },
}
