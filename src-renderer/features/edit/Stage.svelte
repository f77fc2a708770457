<script lang="ts">
  import { FlipVertical2, RotateCw } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import { cellsOf, rowOf } from '@shared/base/grid'
  import { distinct } from '@shared/base/lists'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { captionOf, gridOf } from '@shared/puzzles/puzzle'
  import { live } from '@renderer/analysis/live.svelte'
  import { soFar } from '@renderer/analysis/so-far.svelte'
  import { solvePath } from '@renderer/analysis/solve-path.svelte'
  import { doc } from '@renderer/document/document.svelte'
  import { toolState } from '@renderer/document/tool-state.svelte'
  import { view } from '@renderer/document/view.svelte'
  import { editorOf } from '@renderer/kinds'
  import Board from '@renderer/ui/board/Board.svelte'
  import { clashOverlay, GOOD_COLOUR, spotlightOverlay } from '@renderer/ui/board/overlays'
  import { drawnStep } from '@renderer/ui/board/step'
  import { focusBoard } from '@renderer/ui/board/focus'
  import CommandButton from '@renderer/ui/widgets/CommandButton.svelte'
  import TextEdit from '@renderer/ui/widgets/TextEdit.svelte'
  import { coauthor } from '../check/coauthor.svelte'
  import { adviceOnBoard } from '../check/on-board'
  import { forcedOverlays, reasonsAt, summaryOf } from '../logic/forced'
  import Reasons from '../logic/Reasons.svelte'

  import { selection, selectionOverlay } from '../selection/selection.svelte'
  import { tracingOverlay, tracings } from '../stamps/tracing.svelte'
  import { activeTool, editingInput, settleTool } from './editing'
  import SizePicker from './SizePicker.svelte'
  import { symmetryOverlays } from './symmetry-overlays'
  import SymmetryPicker from './SymmetryPicker.svelte'
  import ToolRail from './ToolRail.svelte'

  const { puzzle }: { puzzle: Puzzle } = $props()

  $effect.pre(() => {
    if (doc.entry) untrack(settleTool)
  })

  const rules = $derived(rulesOf(puzzle))
  const editor = $derived(editorOf(puzzle))
  const tool = $derived(activeTool(puzzle))
  const Palette = $derived(tool.Palette ?? editor.Palette)
  const input = $derived(editingInput(puzzle))
  const cell = $derived(Math.min(view.cursor, cellsOf(gridOf(puzzle)).length - 1))
  const solution = $derived(
    live.shownSolution && { values: rules.values(puzzle, live.shownSolution) },
  )
  const advice = $derived(adviceOnBoard(puzzle))
  const { step, position } = $derived(solvePath)
  const drawn = $derived(step && position && drawnStep(puzzle, step, position))
  /** It gives way to whatever else has been asked to fill the cells. */
  const forced = $derived(position || solution || tool.filling ? undefined : soFar.query.shown)
  let pointed = $state<number>()
  const reasons = $derived(forced && pointed !== undefined ? reasonsAt(forced, pointed) : [])
  const filling = $derived(
    tool.filling?.(puzzle) ??
      drawn?.filling ??
      position ??
      solution ??
      (forced && summaryOf(forced).filling) ??
      editor.workings?.(puzzle) ??
      advice.filling,
  )
  const clashing = $derived(distinct(editor.clashes?.(puzzle).flatMap(({ cells }) => cells) ?? []))
  const overlays = $derived(
    [
      tracings.current && tracingOverlay(tracings.current),
      !tool.filling && advice.overlays,
      forced && forcedOverlays(forced),
      symmetryOverlays(editor, puzzle),
      selection.cells.length > 0 && selectionOverlay(selection.cells),
      tool.overlay?.(puzzle, toolState, cell),
      clashing.length > 0 && clashOverlay(clashing),
      drawn?.overlay,
      view.spotlight.length > 0 && spotlightOverlay(view.spotlight),
    ].flatMap((overlay) => overlay || []),
  )

  const shown = $derived(
    coauthor.preview
      ? {
          puzzle: coauthor.preview.puzzle,
          overlays: [spotlightOverlay(coauthor.preview.cells, GOOD_COLOUR, 0.25)],
        }
      : { puzzle, filling, overlays },
  )

  const describeCell = (cell: number) =>
    rules.describeCell(puzzle, cell) +
    (puzzle.locked?.includes(cell) ? ', locked' : '') +
    (selection.cells.includes(cell) ? ', selected' : '') +
    (forced
      ? reasonsAt(forced, cell)
          .map(({ text }) => `. ${text}`)
          .join('')
      : '')

  function pressKey(key: string) {
    toolState.typed = null
    input.type(key, cell)
    toolState.typed = null
  }
</script>

<main class="stage">
  <div class="row">
    <TextEdit
      class="title grow"
      aria-label="Puzzle title"
      placeholder={captionOf(puzzle)}
      value={puzzle.title}
      onedit={(title, gesture) => doc.edit({ ...puzzle, title }, gesture)}
      ondone={focusBoard}
    />
    <SizePicker {puzzle} />
    {#if editor.tools.some(({ repeats }) => repeats)}<SymmetryPicker {puzzle} />{/if}
    <CommandButton command="rotate" icon={RotateCw} />
    <CommandButton command="mirror" icon={FlipVertical2} />
  </div>
  <div class="workspace">
    <ToolRail {puzzle} />
    <Board
      {...shown}
      boardStyle={view.boardStyle}
      {input}
      showCursor={tool.types && !drawn}
      {describeCell}
      bind:cursor={view.cursor}
      onpoint={(cell) => (pointed = cell)}
    />
    {#if reasons.length > 0 && pointed !== undefined}<Reasons
        steps={reasons}
        isAbove={2 * rowOf(gridOf(puzzle), pointed) >= gridOf(puzzle).height}
      />{/if}
  </div>
  <div class="tray">
    <Palette {puzzle} {cell} toolId={tool.id} onkey={pressKey} />
  </div>
  <p class="hint quiet small clipped">
    <strong>{tool.label}</strong> · {typeof tool.hint === 'string'
      ? tool.hint
      : tool.hint(toolState)}
  </p>
</main>

<style>
  .workspace {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .hint {
    flex: none;
    text-align: center;
  }
</style>
