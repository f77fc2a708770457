<script lang="ts">
  import { Crop, Redo2, ScanSearch, Star, Undo2 } from '@lucide/svelte'
  import { sameList } from '@shared/base/lists'
  import { capitalized, plural } from '@shared/base/words'
  import { regionProblems, renumbered } from '@shared/board/regions'
  import { rulesOf, type Puzzle } from '@shared/kinds'
  import { cutOffWarning, starChoiceNote, type Screenshot } from '@shared/puzzles/screenshot'
  import { view } from '@renderer/document/view.svelte'
  import RegionSwatches from '@renderer/families/regions/RegionSwatches.svelte'
  import Board from '@renderer/ui/board/Board.svelte'
  import { doubtOverlay } from '@renderer/ui/board/overlays'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { TOOLS, type Correction } from './correction.svelte'
  import Picture from './Picture.svelte'
  import ReadingVerdict from './ReadingVerdict.svelte'

  interface Props {
    screenshot: Screenshot
    correction: Correction
    puzzle: Puzzle
  }

  const { screenshot, correction, puzzle }: Props = $props()

  let pane: HTMLElement

  const { size, regions, doubtful } = $derived(correction.draft)

  const { reading } = $derived(screenshot)
  // What was proved of the reading says nothing of a board that has been repainted.
  const starNote = $derived(
    sameList(renumbered(regions), reading.regions) ? starChoiceNote(reading) : undefined,
  )

  const describeCell = (cell: number) =>
    rulesOf(puzzle).describeCell(puzzle, cell) + (doubtful.includes(cell) ? ', doubtful' : '')

  const focusBoard = () => pane.querySelector<HTMLElement>('[role=application]')?.focus()

  function goToNextDoubt() {
    correction.goToNextDoubt()
    focusBoard()
  }
</script>

<div class="halves" style:--notes={Number(reading.isCutOff) + Number(!!starChoiceNote(reading))}>
  <figure>
    <figcaption class="quiet clipped">{screenshot.name}</figcaption>
    <div class="pane"><Picture {screenshot} {doubtful} cursor={correction.cursor} /></div>
  </figure>
  <figure>
    <figcaption class="quiet">Read as {size}×{size}. Paint over any mistake.</figcaption>
    <div class="pane" bind:this={pane}>
      <Board
        {puzzle}
        boardStyle={view.boardStyle}
        overlays={[doubtOverlay(doubtful)]}
        input={correction.input}
        showCursor
        {describeCell}
        bind:cursor={() => correction.cursor, (cell) => (correction.cursor = cell)}
      />
    </div>
  </figure>
</div>

<div class="tray">
  <div class="row">
    {#each TOOLS as tool (tool.id)}
      <IconButton
        icon={tool.icon}
        label={tool.label}
        keys={tool.key}
        aria-pressed={correction.tool === tool}
        onclick={() => (correction.tool = tool)}
      />
    {/each}
  </div>
  <RegionSwatches
    paint={{ grid: { width: size, height: size }, regions }}
    wanted={size}
    toolState={correction.toolState}
  />
  <div class="row">
    <IconButton icon={Undo2} label="Undo" onclick={() => correction.undo()} />
    <IconButton icon={Redo2} label="Redo" onclick={() => correction.redo()} />
  </div>
</div>

<div class="halves">
  <div class="note row" data-tone={doubtful.length > 0 ? 'caution' : 'plain'}>
    <ScanSearch size={20} color="var(--tone)" />
    <p class="grow" aria-live="polite">
      {doubtful.length > 0 ? plural(doubtful.length, 'cell is', 'cells are') : 'No cell is'} in doubt
    </p>
    {#if doubtful.length > 0}
      <button class="link" aria-keyshortcuts="N" title="Next (N)" onclick={goToNextDoubt}>
        Next
      </button>
    {/if}
  </div>
  <ReadingVerdict {puzzle} problem={regionProblems(regions, correction.draft.size).at(0)?.text} />
</div>

{#if reading.isCutOff}
  <div class="note row" data-tone="caution">
    <Crop size={20} color="var(--tone)" />
    <p class="grow">{capitalized(cutOffWarning(reading))}</p>
  </div>
{/if}
{#if starNote}
  <div class="note row" data-tone="plain">
    <Star size={20} color="var(--tone)" />
    <p class="grow">{capitalized(starNote)}</p>
  </div>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 14px;
  }

  figcaption {
    margin-bottom: 6px;
  }

  .pane {
    display: flex;
    height: clamp(200px, 100vh - 350px - var(--notes) * 52px, 452px);
    overflow: hidden;
    border-radius: 10px;
    background: var(--sunken);
  }
</style>
