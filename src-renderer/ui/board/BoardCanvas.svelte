<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Filling } from '@shared/board/values'
  import { PAPER, type BoardStyle } from '@shared/draw/scene'
  import type { Puzzle } from '@shared/kinds'
  import { drawBoard, sceneFor } from '@shared/puzzles/draw'
  import type { Overlay } from './overlays'
  import { paperOf, visibleCells, type Viewport } from './viewport'

  interface Props {
    puzzle: Puzzle
    filling?: Filling
    viewport: Viewport
    boardStyle: BoardStyle
    overlays: Overlay[]
  }

  const { puzzle, filling, viewport, boardStyle, overlays }: Props = $props()

  const density = $derived(devicePixelRatio.current ?? 1)
  const paper = $derived(paperOf(viewport))
  const visible = $derived(visibleCells(viewport))

  function paint(canvas: HTMLCanvasElement) {
    const { left, top, cellSize } = viewport
    if (canvas.width !== paper.width) canvas.width = paper.width
    if (canvas.height !== paper.height) canvas.height = paper.height
    // With no graphics card, every layer and every blended pixel costs the compositor time.
    const pen = canvas.getContext('2d', { alpha: false })
    if (!pen) return
    pen.save()
    pen.fillStyle = PAPER
    pen.fillRect(0, 0, paper.width, paper.height)
    pen.translate(left - paper.left, top - paper.top)
    const scene = sceneFor(pen, puzzle, cellSize, {
      ...boardStyle,
      visible,
      onPixels: Number.isInteger(cellSize),
    })
    drawBoard(scene, puzzle, filling)
    for (const overlay of overlays) overlay(scene)
    pen.restore()
  }
</script>

<canvas
  aria-hidden="true"
  style:left="{paper.left / density}px"
  style:top="{paper.top / density}px"
  style:width="{paper.width / density}px"
  style:height="{paper.height / density}px"
  {@attach paint}
></canvas>

<style>
  canvas {
    position: absolute;
  }
</style>
