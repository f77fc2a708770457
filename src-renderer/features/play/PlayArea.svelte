<script lang="ts">
  import { PartyPopper, Pencil, Redo2, RotateCcw, Timer, Undo2 } from '@lucide/svelte'
  import { distinct } from '@shared/base/lists'
  import type { Filling } from '@shared/board/values'
  import type { BoardStyle } from '@shared/draw/scene'
  import { gridOf } from '@shared/puzzles/puzzle'
  import DigitPad from '@renderer/families/digits/DigitPad.svelte'
  import Board from '@renderer/ui/board/Board.svelte'
  import { clashOverlay, type Overlay } from '@renderer/ui/board/overlays'
  import IconButton from '@renderer/ui/widgets/IconButton.svelte'
  import { clockOf, type Game } from './game.svelte'

  interface Props {
    game: Game
    boardStyle: BoardStyle
    overlays?: Overlay[]
    /** Shown in place of the player's own marks. */
    filling?: Filling
    /** Shown in place of the help. */
    message?: string
  }

  const { game, boardStyle, overlays = [], filling, message }: Props = $props()

  const clashing = $derived(distinct(game.clashes.flatMap(({ cells }) => cells)))
  const clock = $derived(clockOf(game.seconds))

  $effect(() => {
    if (game.isWon) return
    const timer = setInterval(() => document.hidden || game.seconds++, 1000)
    return () => clearInterval(timer)
  })

  function pressKey(key: string) {
    game.toolState.typed = null
    game.input.type(key, game.cursor)
    game.toolState.typed = null
  }
</script>

<div class="play">
  <Board
    puzzle={game.puzzle}
    filling={filling ?? game.marks}
    {boardStyle}
    overlays={[...(clashing.length > 0 ? [clashOverlay(clashing)] : []), ...overlays]}
    input={game.input}
    showCursor={game.play.typesDigits && !game.isWon}
    describeCell={(cell) => game.describeCell(cell)}
    bind:cursor={() => game.cursor, (cell) => (game.cursor = cell)}
  />
  <div class="tray">
    {#if game.play.typesDigits}
      <DigitPad size={gridOf(game.puzzle).width} onkey={pressKey} />
    {/if}
    <div class="row">
      {#if game.play.typesDigits}
        <IconButton
          icon={Pencil}
          label="Pencil marks"
          keys="P"
          aria-pressed={game.toolState.pencil}
          onclick={() => pressKey('p')}
        />
      {/if}
      <IconButton
        icon={Undo2}
        label="Undo move"
        disabled={!game.canUndo}
        onclick={() => game.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo move"
        disabled={!game.canRedo}
        onclick={() => game.redo()}
      />
      <IconButton icon={RotateCcw} label="Start again" onclick={() => game.restart()} />
      <span class="row clock" role="timer"><Timer size={16} /> {clock}</span>
    </div>
  </div>
  <p
    class="outcome row"
    aria-live="polite"
    data-tone={game.isWon ? 'good' : game.clashes[0] ? 'bad' : 'plain'}
  >
    {#if game.isWon}
      <PartyPopper size={16} /> <strong>Solved in {clock}</strong>
    {:else}
      {message ?? game.clashes[0]?.text ?? game.play.help}
    {/if}
  </p>
</div>

<style>
  .play {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
  }

  .clock {
    gap: 4px;
    padding: 0 4px;
    color: var(--quiet);
    font-variant-numeric: tabular-nums;
  }

  .outcome {
    justify-content: center;
    min-height: 28px;
    padding: 0 14px;
    align-self: center;
    border-radius: 14px;
    color: var(--tone);
    text-align: center;
  }

  .outcome[data-tone='good'] {
    background: var(--wash);
    font-size: 15px;
  }
</style>
