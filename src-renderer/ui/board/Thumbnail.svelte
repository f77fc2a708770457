<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Puzzle } from '@shared/kinds'
  import { drawBoard, sceneFor } from '@shared/puzzles/draw'
  import { gridOf } from '@shared/puzzles/puzzle'
  import type { Overlay } from './overlays'

  const { puzzle, size, overlay }: { puzzle: Puzzle; size: number; overlay?: Overlay } = $props()

  function paint(canvas: HTMLCanvasElement) {
    const pixels = Math.round(size * (devicePixelRatio.current ?? 1))
    const { width, height } = gridOf(puzzle)
    const cellSize = (pixels - 2) / Math.max(width, height)
    canvas.width = canvas.height = pixels
    const pen = canvas.getContext('2d')
    if (!pen) return
    pen.translate((pixels - width * cellSize) / 2, (pixels - height * cellSize) / 2)
    const thickLine = Math.min(cellSize / 6, pixels / 60) + 1e-3
    const scene = sceneFor(pen, puzzle, cellSize, { thinLine: thickLine / 2, thickLine })
    drawBoard(scene, puzzle)
    overlay?.(scene)
  }
</script>

<canvas aria-hidden="true" style:width="{size}px" style:height="{size}px" {@attach paint}></canvas>

<style>
  canvas {
    flex: none;
  }
</style>
