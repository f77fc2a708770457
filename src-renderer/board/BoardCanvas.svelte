<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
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
  const density = $derived(devicePixelRatio.current ?? 1)

  function paint(canvas: HTMLCanvasElement) {
    const { width, height, left, top, cellSize } = viewport
    if (canvas.width !== width) canvas.width = width
    if (canvas.height !== height) canvas.height = height
    const pen = canvas.getContext('2d')
    if (!pen) return
    pen.reset()
    pen.translate(left, top)
    const scene = sceneFor(pen, puzzle, cellSize, {
      ...boardStyle,
      visible,
      onPixels: Number.isInteger(cellSize),
    })
    for (const layer of layers) layer(scene)
  }
</script>

<canvas
  aria-hidden="true"
  style:width="{viewport.width / density}px"
  style:height="{viewport.height / density}px"
  {@attach paint}
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
  }
</style>
