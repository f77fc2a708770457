<script lang="ts">
  import { sceneFor } from '@shared/draw/board'
  import type { BoardStyle } from '@shared/draw/scene'
  import type { Puzzle } from '@shared/kinds'
  import type { Overlay } from './overlays'
  import type { Viewport } from './viewport'

  interface Props {
    puzzle: Puzzle
    viewport: Viewport
    visible: number[]
    boardStyle: BoardStyle
    layers: Overlay[]
  }

  const { puzzle, viewport, visible, boardStyle, layers }: Props = $props()

  function paint(canvas: HTMLCanvasElement) {
    const { width, height, left, top, cellSize } = viewport
    if (canvas.width !== width) canvas.width = width
    if (canvas.height !== height) canvas.height = height
    const pen = canvas.getContext('2d')
    if (!pen) return
    pen.reset()
    pen.translate(left, top)
    const scene = sceneFor(pen, puzzle, cellSize, { ...boardStyle, visible, onPixels: true })
    for (const layer of layers) layer(scene)
  }
</script>

<canvas aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
