<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Regions } from '@shared/board/regions'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { gridOf } from '@shared/puzzles/puzzle'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import ColoursButton from './ColoursButton.svelte'
  import { regionChoices } from './region-choices'
  import RegionSwatches from './RegionSwatches.svelte'

  interface Props {
    puzzle: Puzzle
    regions: Regions
    wanted?: number
    /** One more control, which goes beside the swatches. */
    children?: Snippet
  }

  const { puzzle, regions, wanted, children }: Props = $props()

  /** In pixels: the least that a swatch takes, in one row and in two, and what the rest takes. */
  const [ROOMY, NARROW, MARGINS, CONTROL] = [26, 20, 90, 96]

  /** Absent while the board is drawn without colour, as a Sudoku's boxes are. */
  const paint = $derived(rulesOf(puzzle).paint?.(puzzle))
  const choices = $derived(regionChoices(regions, toolState.region, wanted))

  let stageWidth = $state(Infinity)
  const room = $derived(stageWidth - MARGINS - (children ? CONTROL : 0))
  const isOneRow = $derived(choices.length * ROOMY <= room)
  const columns = $derived(
    isOneRow
      ? choices.length
      : Math.min(Math.ceil(choices.length / 2), Math.max(15, Math.floor(room / NARROW))),
  )

  /** The tray shrinks to fit what it holds, so the room that there is must be read from the stage. */
  function measureStage(node: HTMLElement) {
    const stage = node.closest('.stage') ?? document.body
    const observer = new ResizeObserver(() => (stageWidth = stage.clientWidth))
    observer.observe(stage)
    return () => observer.disconnect()
  }
</script>

<div class="palette row" {@attach measureStage}>
  <RegionSwatches paint={paint ?? { grid: gridOf(puzzle), regions }} {wanted} {columns} />
  <div class={['beside row', !isOneRow && 'stacked']}>
    {#if paint}<ColoursButton {puzzle} {paint} {choices} />{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .palette,
  .beside {
    gap: 8px;
  }

  .palette {
    min-width: 0;
  }

  .beside {
    flex: none;
  }

  .stacked {
    flex-direction: column;
    align-items: flex-start;
    gap: 1px;
    margin-block: -1px;
  }

  .stacked > :global(*) {
    outline-offset: -2px;
  }
</style>
