<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Filling, Solution } from '@shared/board/values'
  import { PAPER, type BoardStyle } from '@shared/draw/scene'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { drawBoard, sceneFor } from '@shared/puzzles/draw'
  import { borderOf, gridOf } from '@shared/puzzles/puzzle'
  import type { Overlay } from './overlays'

  interface Props {
    puzzle: Puzzle
    size: number
    filling?: Filling
    /** Is drawn in place of a filling. */
    solution?: Solution
    boardStyle?: BoardStyle
    overlay?: Overlay
  }

  const { puzzle, size, filling, solution, boardStyle, overlay }: Props = $props()

  /** In CSS pixels. */
  const THICKEST_LINE = 3

  function paint(canvas: HTMLCanvasElement) {
    const pixels = Math.round(size * (devicePixelRatio.current ?? 1))
    const { width, height } = gridOf(puzzle)
    const cellSize = (pixels - 2) / (Math.max(width, height) + 2 * borderOf(puzzle))
    canvas.width = canvas.height = pixels
    const pen = canvas.getContext('2d')
    if (!pen) return
    pen.fillStyle = PAPER
    if (borderOf(puzzle) > 0) pen.fillRect(0, 0, pixels, pixels)
    pen.translate((pixels - width * cellSize) / 2, (pixels - height * cellSize) / 2)
    const thickLine = Math.min(cellSize / 6, pixels / 60, (THICKEST_LINE * pixels) / size) + 1e-3
    const scene = sceneFor(pen, puzzle, cellSize, {
      ...boardStyle,
      thinLine: thickLine / 2,
      thickLine,
    })
    drawBoard(
      scene,
      puzzle,
      solution ? { values: rulesOf(puzzle).values(puzzle, solution) } : filling,
    )
    overlay?.(scene)
  }
</script>

<canvas aria-hidden="true" style:width="{size}px" style:height="{size}px" {@attach paint}></canvas>

<style>
  canvas {
    flex: none;
  }
</style>
