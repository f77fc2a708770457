<script lang="ts">
  import { columnOf, rowOf, square } from '@shared/base/grid'
  import type { Screenshot } from '@shared/puzzles/screenshot'
  import { CLASH_COLOUR, FOCUS_COLOUR } from '@renderer/ui/board/overlays'
  import { viewportOf } from '@renderer/ui/board/viewport'

  interface Props {
    screenshot: Screenshot
    doubtful: number[]
    cursor: number
  }

  const { screenshot, doubtful, cursor }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  let address = $state<string>()

  const { size, rectangle } = $derived(screenshot.reading)
  const grid = $derived(square(size))
  /** The grid goes where the board beside it has its own. */
  const { left, top, cellSize } = $derived(
    viewportOf(grid, { zoom: 1 }, { width, height, density: 1 }),
  )

  $effect(() => {
    const url = (address = URL.createObjectURL(new Blob([screenshot.bytes.slice()])))
    return () => URL.revokeObjectURL(url)
  })
</script>

{#snippet ring(cell: number, colour: string)}
  {#each [{ stroke: 'white', width: 5 }, { stroke: colour, width: 2.5 }] as { stroke, width } (stroke)}
    <rect
      x={columnOf(grid, cell) + 0.08}
      y={rowOf(grid, cell) + 0.08}
      width="0.84"
      height="0.84"
      {stroke}
      stroke-width={width}
    />
  {/each}
{/snippet}

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg role="img" aria-label="The picture, cropped to the grid that was found">
    <g transform="translate({left} {top}) scale({cellSize})">
      <rect class="ground" width={size} height={size} />
      <image
        href={address}
        transform="scale({size / rectangle.width} {size /
          rectangle.height}) translate({-rectangle.left} {-rectangle.top})"
      />
      {#each doubtful as cell (cell)}{@render ring(cell, CLASH_COLOUR)}{/each}
      {@render ring(cursor, FOCUS_COLOUR)}
    </g>
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  rect {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .ground {
    fill: white;
  }
</style>
