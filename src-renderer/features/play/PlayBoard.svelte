<script lang="ts">
  import { Play } from '@lucide/svelte'
  import { untrack } from 'svelte'
  import type { Values } from '@shared/board/values'
  import type { BoardStyle } from '@shared/draw/scene'
  import { ruledOutCells } from '@shared/puzzles/mistakes'
  import Board from '@renderer/ui/board/Board.svelte'
  import { clashOverlay } from '@renderer/ui/board/overlays'
  import { assists } from './assists.svelte'
  import type { Game } from './game.svelte'
  import type { HintWalk } from './hint-walk.svelte'
  import type { PlayInput } from './play-input.svelte'
  import * as draw from './play-overlays'

  interface Props {
    game: Game
    input: PlayInput
    boardStyle: BoardStyle
    answer?: Values
    walk?: HintWalk
    possible?: number[]
  }

  const { game, input, boardStyle, answer, walk, possible }: Props = $props()

  let board: Board

  const { puzzle, play, marks, values, remark } = $derived(game)
  const revealed = $derived(game.attempt.revealed)
  const drawn = $derived(walk?.drawn(possible))
  const filling = $derived(
    drawn?.filling ?? (possible ? { values, notes: possible } : draw.fillingOf(marks)),
  )
  const ruledOut = $derived(assists.crosses && !game.isWon ? ruledOutCells(puzzle, values) : [])
  const selection = $derived(play.digits && !game.isWon && !drawn ? input.selection : [])
  const peers = $derived(
    assists.highlights &&
      selection.length === 1 &&
      play.digits?.peers(puzzle, selection[0], values[selection[0]]),
  )
  const overlays = $derived(
    [
      peers && draw.highlightOverlay(marks, selection[0], peers),
      draw.crossesOverlay(ruledOut.filter((cell) => !filling.notes?.[cell])),
      draw.clashesOverlay(game.clashes),
      draw.selectionOverlay(selection),
      answer && draw.revealedOverlay(revealed, values, answer),
      remark && draw.remarkOverlay(remark),
      walk?.hint.mistake && clashOverlay(walk.hint.mistake.cells),
      drawn?.overlay,
    ].flatMap((overlay) => overlay || []),
  )

  const spokenOf = $derived((remark ?? walk?.hint.mistake ?? walk?.step)?.cells[0])
  $effect(() => {
    const cell = spokenOf
    if (cell !== undefined) untrack(() => board.show(cell))
  })

  /** A key that no control has a use for goes to the board, wherever the focus is. */
  function onkeydown(event: KeyboardEvent) {
    const typists = 'input:not([type=checkbox]), textarea, select, dialog, [role=menu]'
    const isTaken = event.defaultPrevented || (event.target as Element).closest?.(typists)
    if (!isTaken && /^(\S|Arrow.*|Backspace|Delete|Dead)$/.test(event.key)) board.takeKey(event)
  }
</script>

<svelte:document {onkeydown} />

<div class={['holder', { paused: game.isPaused }]}>
  <Board
    bind:this={board}
    bind:cursor={() => input.cursor, (cell) => (input.cursor = cell)}
    {puzzle}
    {filling}
    {boardStyle}
    {overlays}
    {input}
    describeCell={(cell) => game.describeCell(cell)}
  />
  {#if game.isPaused}
    <div class="cover boxed stack centred">
      <h2>Paused</h2>
      <button class="button primary" onclick={() => (game.isPaused = false)}>
        <Play size={16} /> Resume
      </button>
    </div>
  {/if}
</div>

<style>
  .holder {
    position: relative;
    display: flex;
    grid-area: board;
    min-width: 0;
    min-height: 0;
  }

  .holder :global(.surface) {
    margin: 0;
    cursor: default;
  }

  .paused :global(.board) {
    visibility: hidden;
  }

  .cover {
    position: absolute;
    inset: 4px 8px;
    border-radius: 14px;
  }

  h2 {
    font-size: 22px;
  }

  @container play (max-width: 480px) {
    .holder :global(.board) {
      flex-direction: column;
    }

    .holder :global(.zoom) {
      grid-auto-flow: column;
    }
  }
</style>
