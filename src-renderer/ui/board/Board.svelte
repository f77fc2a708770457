<script lang="ts">
  import { Maximize, ZoomIn, ZoomOut } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import { longCellName, columnOf, rowOf } from '@shared/base/grid'
  import { capitalized } from '@shared/base/words'
  import type { Filling } from '@shared/board/values'
  import type { BoardStyle } from '@shared/draw/scene'
  import type { Puzzle } from '@shared/kinds'
  import { borderOf, captionOf, gridOf } from '@shared/puzzles/puzzle'
  import IconButton from '../widgets/IconButton.svelte'
  import { BoardControls, type BoardInput } from './board-controls.svelte'
  import BoardCanvas from './BoardCanvas.svelte'
  import type { Overlay } from './overlays'
  import { revealing, viewportOf, type Camera } from './viewport'

  interface Props {
    puzzle: Puzzle
    filling?: Filling
    boardStyle: BoardStyle
    overlays: Overlay[]
    input: BoardInput
    cursor: number
    /** Shows the cursor to pointer users too, for tools that type into a cell. */
    showCursor?: boolean
    describeCell(cell: number): string
    /** Told of the cell on which the pointer has come to rest, and then of none. */
    onpoint?(cell?: number): void
  }

  let { cursor = $bindable(), ...props }: Props = $props()

  /** Boards with more rows or columns than this get zoom buttons. */
  const COMFORTABLE_SIZE = 15
  const RESTING_MS = 350

  let box = $state<DOMRectReadOnly>()
  let surface: HTMLElement
  let usingKeys = $state(false)

  const columns = $derived(gridOf(props.puzzle).width)
  const rows = $derived(gridOf(props.puzzle).height)
  const grid = $derived({ width: columns, height: rows })
  let camera: Camera = $derived(grid && { zoom: 1 })
  const density = $derived(devicePixelRatio.current ?? 1)
  const border = $derived(Math.max(borderOf(props.puzzle), props.input.border ?? 0))
  const viewport = $derived(
    viewportOf(
      grid,
      camera,
      {
        width: Math.round((box?.width ?? 0) * density),
        height: Math.round((box?.height ?? 0) * density),
        density,
      },
      border,
    ),
  )

  const cell = $derived(Math.min(cursor, columns * rows - 1))

  // prettier-ignore
  const controls = new BoardControls({
    get input() { return props.input },
    get viewport() { return viewport },
    get density() { return density },
    get camera() { return camera },
    set camera(next) { camera = next },
    get cursor() { return cell },
    set cursor(next) { cursor = next },
  })

  $effect(() => grid && controls.release())

  /** An edit under the pointer puts this out until the pointer moves on. */
  let pointed = $derived(controls.hovered)
  $effect(() => {
    void props.puzzle
    untrack(() => (pointed = null))
  })

  $effect(() => {
    const { onpoint } = props
    if (!onpoint || pointed === null) return
    const timer = setTimeout(onpoint, RESTING_MS, pointed)
    return () => {
      clearTimeout(timer)
      onpoint()
    }
  })

  function onkeydown(event: KeyboardEvent) {
    usingKeys ||= /^(Arrow| $|Enter|Home|End|Page)/.test(event.key)
    controls.onkeydown(event)
  }

  /** Acts on a key that was pressed elsewhere, and takes the focus if it had a use for it. */
  export function takeKey(event: KeyboardEvent): void {
    onkeydown(event)
    if (event.defaultPrevented) surface.focus()
  }

  /** Moves a zoomed board until the cell is in view. */
  export function show(shown: number): void {
    camera = revealing(camera, viewport, shown)
  }
</script>

{#snippet marker(look: string, at: number)}
  <div
    class="marker {look}"
    style:width="{100 / columns}%"
    style:height="{100 / rows}%"
    style:translate="{100 * columnOf(grid, at)}% {100 * rowOf(grid, at)}%"
  ></div>
{/snippet}

<div class="board">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="surface"
    role="application"
    aria-label="{captionOf(props.puzzle)} board. Arrow keys move, and Space acts on a cell."
    tabindex="0"
    bind:this={surface}
    bind:contentRect={box}
    onpointerdown={(event) => {
      usingKeys = false
      controls.onpointerdown(event)
    }}
    onpointermove={controls.onpointermove}
    onpointerup={controls.onpointerup}
    onpointercancel={controls.onpointercancel}
    onpointerleave={controls.onpointerleave}
    onwheel={controls.onwheel}
    {onkeydown}
    onkeyup={controls.onkeyup}
    onfocus={(event) => (usingKeys = event.currentTarget.matches(':focus-visible'))}
    onblur={() => {
      usingKeys = false
      controls.endKeyboardDrag()
    }}
    oncontextmenu={(event) => event.preventDefault()}
  >
    <BoardCanvas
      puzzle={props.puzzle}
      filling={props.filling}
      boardStyle={props.boardStyle}
      overlays={props.overlays}
      {viewport}
    />
    <div
      class="sheet"
      style:left="{viewport.left / density}px"
      style:top="{viewport.top / density}px"
      style:width="{(columns * viewport.cellSize) / density}px"
      style:height="{(rows * viewport.cellSize) / density}px"
    >
      {#if controls.hovered !== null && !usingKeys}{@render marker('hover', controls.hovered)}{/if}
      {#if usingKeys || props.showCursor}{@render marker('cursor', cell)}{/if}
    </div>
  </div>
  <p class="spoken" aria-live="polite" data-cursor>
    {#if usingKeys}{capitalized(longCellName(grid, cell))}: {props.describeCell(cell) ||
        'empty'}{/if}
  </p>
  {#if Math.max(rows, columns) > COMFORTABLE_SIZE}
    <div class="zoom">
      <IconButton icon={ZoomIn} label="Zoom in" onclick={() => controls.zoom(1)} />
      <IconButton icon={ZoomOut} label="Zoom out" onclick={() => controls.zoom(-1)} />
      <IconButton icon={Maximize} label="Fit the board" onclick={() => (camera = { zoom: 1 })} />
    </div>
  {:else if camera.zoom > 1}
    <div class="fit">
      <IconButton icon={Maximize} label="Fit the board" onclick={() => (camera = { zoom: 1 })} />
    </div>
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .surface {
    position: relative;
    flex: 1;
    margin: 3px 5px;
    contain: strict;
    outline: none;
    cursor: crosshair;
    touch-action: none;
  }

  .sheet,
  .marker {
    position: absolute;
    pointer-events: none;
  }

  .hover {
    background: rgb(28 26 38 / 8%);
  }

  /* The white halo keeps it visible on every colour and beside black borders. */
  .cursor {
    border: 3px solid #5440d0;
    border-radius: 3px;
    box-shadow:
      0 0 0 1.5px #fff,
      inset 0 0 0 1.5px #fff;
  }

  .fit {
    position: absolute;
    right: 8px;
    bottom: 8px;
  }

  .zoom,
  .fit {
    display: grid;
    align-self: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
